#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/raw_vector.h"
#include "model/value/decimal.h"

namespace rowgate {

enum class Type : std::uint8_t { Text, Integer, Decimal, Boolean, Date, DateTime, Time };

inline bool isNumber(Type type) {
    return type == Type::Integer || type == Type::Decimal;
}

inline bool hasDate(Type type) {
    return type == Type::Date || type == Type::DateTime;
}

inline bool areComparable(Type left, Type right) {
    return left == right || (isNumber(left) && isNumber(right)) || (hasDate(left) && hasDate(right));
}

/// Ordered so that a result's state is the maximum of its operands' states.
enum class State : std::uint8_t { Valid, Empty, Unreadable };

/// A cell's type in a typed source. The values are the control bytes that tag cells in the spool.
enum class SourceCellType : std::uint8_t {
    Text = 1,
    Number,     // Plain notation, regardless of the column's format.
    DateTime,   // ISO 8601, likewise.
    Boolean,    // `true` or `false`, likewise.
    Error,      // Unreadable as any type.
    Malformed,  // An entire row that could not be parsed.
};

inline bool isCellTypeTag(char byte) {
    return byte >= static_cast<char>(SourceCellType::Text) && byte <= static_cast<char>(SourceCellType::Malformed);
}

/// The readable bytes after any text in a `Vector`, so that parsers can load whole words.
constexpr std::size_t textPadding = 16;

/// Owns text that is not a view of the source, until `clear`.
class Arena {
public:
    std::string_view store(std::string_view text) {
        char* const address = allocate(text.size());
        return {address, text.copy(address, text.size())};
    }

    char* allocate(std::size_t size) {
        const std::size_t paddedSize = size + textPadding;
        while (current_ < blocks_.size() && used_ + paddedSize > blocks_[current_].size()) {
            ++current_;
            used_ = 0;
        }
        if (current_ == blocks_.size())
            blocks_.emplace_back(std::max(paddedSize, std::size_t{256} << std::min<std::size_t>(current_, 8)));
        char* const address = blocks_[current_].data() + used_;
        used_ += size;
        return address;
    }

    void clear() {
        current_ = 0;
        used_ = 0;
    }

private:
    std::vector<std::vector<char>> blocks_;
    std::size_t current_ = 0;
    std::size_t used_ = 0;
};

struct Scalar {
    State state = State::Empty;
    std::string text{};
    Decimal number{0};
    bool boolean = false;
};

/// One batch of a column or an expression. The type selects `text`, `number` or `boolean`, defined only where
/// `state` is `Valid`; a column also has `text` for every type. Owned by one worker.
struct Vector {
    RawVector<State> state;
    RawVector<std::string_view> text;
    RawVector<Decimal> number;
    RawVector<std::uint8_t> boolean;
    RawVector<SourceCellType> sourceType;    // Empty if all cells are text.
    std::vector<std::uint32_t> trimmedRows;  // The rows whose cells lost white space when read, ascending.
    Arena arena;

    [[nodiscard]] std::size_t size() const { return state.size(); }

    void reset(std::size_t size, Type type) {
        state.resize(size);
        sourceType.clear();
        trimmedRows.clear();
        arena.clear();
        allocateValues(type);
    }

    /// Resets to a single unparsed cell.
    void assignCell(std::string_view cell, SourceCellType kind) {
        reset(1, Type::Text);
        text[0] = arena.store(cell);
        state[0] = cell.empty() ? State::Empty : State::Valid;
        if (kind != SourceCellType::Text) sourceType = {kind};
    }

    [[nodiscard]] SourceCellType getSourceType(std::size_t row) const {
        return sourceType.empty() ? SourceCellType::Text : sourceType[row];
    }

    void allocateValues(Type type) {
        if (type == Type::Text) {
            text.resize(size());
        } else if (type == Type::Boolean) {
            boolean.resize(size());
        } else {
            number.resize(size());
        }
    }

    void copyRow(std::size_t row, const Vector& source, Type type) {
        state[row] = source.state[row];
        if (type == Type::Text) {
            text[row] = source.text[row];
        } else if (type == Type::Boolean) {
            boolean[row] = source.boolean[row];
        } else {
            number[row] = source.number[row];
        }
    }

    [[nodiscard]] bool isTrue(std::size_t row) const { return state[row] == State::Valid && boolean[row] != 0; }
};

/// Unaligned little-endian load.
inline std::uint64_t loadWord(const char* bytes) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

}  // namespace rowgate
