#include "model/base/platform.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#ifdef __GLIBC__
#include <malloc.h>

#include <cerrno>
#endif

namespace rowgate::platform {
namespace {

// Reading the umask requires setting it, so do it once, before any thread starts.
const mode_t creationMask = []() noexcept {
    const mode_t mask = umask(0);
    umask(mask);
    return mask;
}();

}  // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::size_t getTerminalWidth() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void ignoreWriteSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::FILE* openReadStream(int descriptor) {
    return fdopen(dup(descriptor), "rb");
}

bool waitUntilReadable(int descriptor, int timeoutMs) {
    pollfd request{descriptor, POLLIN, 0};
    return descriptor < 0 || poll(&request, 1, timeoutMs) > 0;
}

std::string getDescriptorPath(int descriptor) {
    return std::filesystem::canonical("/proc/self").string() + "/fd/" + std::to_string(descriptor);
}

void setDefaultPermissions(int descriptor) {
    fchmod(descriptor, 0666U & ~creationMask);
}

bool syncToDisk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;  // Some file systems cannot sync a directory.
}

void startWriteback([[maybe_unused]] int descriptor) {
#ifdef __linux__
    sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

PathHandle::PathHandle(const std::string& path) : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}

PathHandle::~PathHandle() {
    if (descriptor_ >= 0) close(descriptor_);
}

void PathHandle::lock() const {
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

void setThreadNiceness([[maybe_unused]] int niceness) {
#ifdef __linux__
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
#endif
}

void setMmapThreshold() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, static_cast<int>(hugePageSize));  // NOLINT(concurrency-mt-unsafe): called at the start
#endif
}

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
}

}  // namespace rowgate::platform
