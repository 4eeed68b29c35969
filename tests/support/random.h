#pragma once

#include <random>
#include <string>
#include <vector>

namespace rowgate::test {

/// A seeded generator that gives the same sequence with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::size_t nextBelow(std::size_t bound) { return engine_() % bound; }
    bool nextOneIn(std::size_t count) { return nextBelow(count) == 0; }
    std::string pickOne(const std::vector<std::string>& choices) { return choices[nextBelow(choices.size())]; }

    std::string makeText(const std::vector<std::string>& fragments, std::size_t maxCount) {
        std::string text;
        for (std::size_t count = nextBelow(maxCount + 1); count > 0; --count) text += pickOne(fragments);
        return text;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace rowgate::test
