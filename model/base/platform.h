#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

// All direct operating system calls.

namespace rowgate::platform {

bool isTerminal(std::FILE* stream);

/// 0 if standard output is not a terminal.
std::size_t getTerminalWidth();

/// Ignores SIGPIPE and SIGXFSZ, so the write fails instead of killing the process.
void ignoreWriteSignals();

/// Duplicates `descriptor`.
std::FILE* openReadStream(int descriptor);

/// False on timeout.
bool waitUntilReadable(int descriptor, int timeoutMs);

/// A path that reopens `descriptor`, in this process or a child.
std::string getDescriptorPath(int descriptor);

/// Sets mode 0666 minus the umask.
void setDefaultPermissions(int descriptor);

/// False on an I/O error.
bool syncToDisk(int descriptor);

/// Starts writing dirty pages asynchronously, to shorten a later `syncToDisk`.
void startWriteback(int descriptor);

/// An open file or directory, which is closed and unlocked on destruction.
class PathHandle {
public:
    explicit PathHandle(const std::string& path);
    PathHandle(const PathHandle&) = delete;
    PathHandle& operator=(const PathHandle&) = delete;
    ~PathHandle();

    /// Waits for an exclusive advisory lock. No-op if the path is missing or cannot be locked.
    void lock() const;
    /// False on an I/O error. An unreadable directory cannot be synced, which is not an error.
    [[nodiscard]] bool sync() const { return descriptor_ < 0 || syncToDisk(descriptor_); }

private:
    int descriptor_;
};

/// Inherited by threads that the caller starts. 19 is the lowest priority.
void setThreadNiceness(int niceness);

/// Makes `free` return large blocks to the operating system, for long-running processes.
void setMmapThreshold();

constexpr std::size_t hugePageSize = std::size_t{2} << 20U;

/// Reduces page faults. `memory` must be aligned to `hugePageSize`.
void adviseHugePages(void* memory, std::size_t size);

}  // namespace rowgate::platform
