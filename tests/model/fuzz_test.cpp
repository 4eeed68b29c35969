#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"

namespace rowgate::test {
namespace {

TEST(Fuzzing, EachTargetPassesOnItsSeeds) {
    for (const auto& [name, target] : getFuzzTargets()) {
        const Strings seeds = getFuzzSeeds(name);
        EXPECT_FALSE(seeds.empty()) << name;
        for (const std::string& seed : seeds) EXPECT_EQ(captureErrors([&, run = target] { run(seed); }), "") << seed;
    }
}

}  // namespace
}  // namespace rowgate::test
