#include "model/source/vector_scan.h"

#include <bit>

// Highway compiles this file once for each instruction set, and picks one when first called.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/source/vector_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rowgate::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t chunkSize = 64;
constexpr hn::CappedTag<std::int8_t, chunkSize> lanes;

/// A bit for each of 64 bytes: set where it equals `byte` or, with `Less`, where it is less as a signed byte.
template <bool Less = false>
HWY_INLINE std::uint64_t matchBytes(const char* chunk, char byte = 0) {
    std::uint64_t bits = 0;
    for (std::size_t offset = 0; offset < chunkSize; offset += hn::Lanes(lanes)) {
        const auto bytes = hn::LoadU(lanes, reinterpret_cast<const std::int8_t*>(chunk + offset));
        const auto pattern = hn::Set(lanes, static_cast<std::int8_t>(byte));
        std::uint64_t part = 0;
        hn::StoreMaskBits(lanes, Less ? hn::Lt(bytes, pattern) : hn::Eq(bytes, pattern),
                          reinterpret_cast<std::uint8_t*>(&part));
        bits |= part << offset;
    }
    return bits;
}

/// Each bit becomes the parity of itself and all below it.
HWY_INLINE std::uint64_t computePrefixXor(std::uint64_t bits) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
    const hn::Full128<std::uint64_t> words;
    return hn::GetLane(hn::CLMulLower(hn::Set(words, bits), hn::Set(words, ~std::uint64_t{0})));
#else
    for (unsigned shift = 1; shift < chunkSize; shift *= 2) bits ^= bits << shift;
    return bits;
#endif
}

HWY_INLINE std::uint64_t maskBelowLowest(std::uint64_t bits) {
    return ~bits & (bits - 1);
}

/// Always writes `Count` offsets: extra writes cost less than a mispredicted branch.
template <std::size_t Count>
HWY_INLINE void writeOffsets(std::uint64_t& bits, std::uint32_t base, std::uint32_t*& out) {
    for (std::size_t i = 0; i < Count; ++i) {
        std::uint32_t offset = base + static_cast<std::uint32_t>(std::countr_zero(bits));
        asm("" : "+r"(offset));  // Gathering these stores into a vector is slower.
        *out++ = offset;
        bits &= bits - 1;
    }
}

ScanResult scan(const char* text, std::size_t from, std::size_t to, const Dialect& inputDialect, std::uint32_t* marks,
                std::uint32_t markCount, std::uint32_t* lineEnds) {
    const Dialect dialect = inputDialect;
    const std::uint64_t quoteMask = dialect.quote == Dialect::none ? 0 : ~std::uint64_t{0};
    // State carried over from the last byte of the previous chunk.
    std::uint64_t wasInside = 0;
    std::uint64_t wasBoundary = 1;
    std::uint64_t wasClosing = 0;
    std::uint64_t quotedLineBreaks = 0;
    std::size_t lines = 0;
    for (std::size_t offset = from; offset < to; offset += chunkSize) {
        const char* const chunk = text + offset;
        const std::uint64_t quotes = matchBytes(chunk, dialect.quote) & quoteMask;
        const std::uint64_t feeds = matchBytes(chunk, '\n');
        const std::uint64_t returns = matchBytes(chunk, '\r');
        const std::uint64_t separators = matchBytes(chunk, dialect.delimiter) | feeds | returns;
        const std::uint64_t inside = computePrefixXor(quotes) ^ wasInside;
        const std::uint64_t closing = quotes & ~inside;
        const std::uint64_t boundaries = separators | closing;

        std::uint64_t stop = (quotes & inside & ~(boundaries << 1U | wasBoundary)) |
                             ((closing << 1U | wasClosing) & ~(separators | quotes));
        if (to - offset < chunkSize) stop |= std::uint64_t{1} << (to - offset);
        const std::uint64_t outside = ~inside & maskBelowLowest(stop);
        const std::uint64_t delimiters = separators & outside;
        const std::uint64_t feedsNext = feeds >> 1U | static_cast<std::uint64_t>(chunk[chunkSize] == '\n') << 63U;
        std::uint64_t ends = (feeds | (returns & ~feedsNext)) & outside;
        quotedLineBreaks |= (feeds | returns) & inside;

        std::uint32_t* line = lineEnds + lines;
        lines += static_cast<std::size_t>(std::popcount(ends));
        do {
            for (int i = 0; i < 2; ++i, ends &= ends - 1) {
                *line++ = markCount + static_cast<std::uint32_t>(std::popcount(delimiters & maskBelowLowest(ends)));
            }
        } while (ends != 0);

        std::uint64_t remaining = delimiters;
        std::uint32_t* out = marks + markCount;
        writeOffsets<10>(remaining, static_cast<std::uint32_t>(offset), out);
        while (remaining != 0) writeOffsets<6>(remaining, static_cast<std::uint32_t>(offset), out);
        markCount += static_cast<std::uint32_t>(std::popcount(delimiters));

        if (stop != 0) break;
        wasInside = 0 - (inside >> 63U);
        wasBoundary = boundaries >> 63U;
        wasClosing = closing >> 63U;
    }
    return {lines, quotedLineBreaks != 0};
}

bool markUnusual(std::string_view text, const Dialect& inputDialect, std::uint64_t* bits) {
    const Dialect dialect = inputDialect;
    std::uint64_t anyHigh = 0;
    for (std::size_t offset = 0; offset < text.size(); offset += chunkSize) {
        const char* const chunk = text.data() + offset;
        const std::uint64_t high = matchBytes<true>(chunk);
        const std::uint64_t separators =
            matchBytes(chunk, dialect.delimiter) | matchBytes(chunk, '\n') | matchBytes(chunk, '\r');
        // Chunk boundaries are conservatively treated as cell edges.
        const std::uint64_t edges = separators << 1U | separators >> 1U | 1U |
                                    std::uint64_t{1} << (std::min(chunkSize, text.size() - offset) - 1);
        *bits++ = high | matchBytes(chunk, dialect.quote) | (matchBytes<true>(chunk, ' ' + 1) & edges);
        anyHigh |= high;
    }
    return anyHigh != 0;
}

}  // namespace
}  // namespace rowgate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rowgate {

HWY_EXPORT(scan);
HWY_EXPORT(markUnusual);

ScanResult scanDelimiters(const char* text, std::size_t from, std::size_t to, const Dialect& dialect,
                          std::uint32_t* marks, std::uint32_t markCount, std::uint32_t* lineEnds) {
    return HWY_DYNAMIC_DISPATCH(scan)(text, from, to, dialect, marks, markCount, lineEnds);
}

bool markSpecialBytes(std::string_view text, const Dialect& dialect, std::uint64_t* bits) {
    return HWY_DYNAMIC_DISPATCH(markUnusual)(text, dialect, bits);
}

}  // namespace rowgate
#endif
