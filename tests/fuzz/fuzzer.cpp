#include <fstream>

#include "tests/fuzz/targets.h"

// libFuzzer entry points. The last argument is a directory named after the target, or a file in one.

namespace {

rowgate::test::FuzzTarget target = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer fixes the signature
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace rowgate;
    const Path lastArgument = (*argv)[*argc - 1];
    const std::string name =
        (is_directory(lastArgument) ? lastArgument : lastArgument.parent_path()).filename().string();
    target = test::getFuzzTargets().at(name);
    if (!is_directory(lastArgument)) return 0;
    int number = 0;
    for (const std::string& seed : test::getFuzzSeeds(name))
        std::ofstream(lastArgument / ("seed-" + std::to_string(++number))) << seed;
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    target({bytes, size});
    return 0;
}
