#include <algorithm>
#include <utility>

#include "model/execution/checker.h"

namespace rowgate {

namespace {

void invertBytes(std::string& bytes, std::size_t offset) {
    for (char& byte : std::span(bytes).subspan(offset)) byte = static_cast<char>(~byte);
}

/// Appends a prefix-free, order-preserving encoding. Empty and unreadable cells sort last in both directions.
void appendSortKey(std::string& out, const KeyPart& part, std::size_t row, bool isDescending) {
    const Vector& cells = *part.values;
    out += cells.state[row] == State::Valid ? '0' : '1';
    if (cells.state[row] != State::Valid) return;
    const std::size_t start = out.size();
    if (part.type == Type::Text) {
        for (const char byte : cells.text[row]) out += static_cast<char>(byte + 1);  // UTF-8 has no byte 255.
        out += '\0';
    } else if (part.type == Type::Boolean) {
        out += static_cast<char>(cells.boolean[row]);
    } else {
        const Decimal number = cells.number[row].normalize();
        const std::string digits =
            Decimal(number.isNegative() ? -number.getUnscaled() : number.getUnscaled()).toString();
        out += number.isNegative() ? 'a' : number.isZero() ? 'b' : 'c';
        out.append(std::to_string(5000 + std::ssize(digits) - number.getScale())).append(digits) += '\0';
        if (number.isNegative()) invertBytes(out, start + 1);
    }
    if (isDescending) invertBytes(out, start);
}

/// Implements `unique` and `ordered` with `order_by`. Holds all rows' values in memory and sorts them in `finish`.
class SortedChecker final : public Checker {
    using Checker::Checker;

    struct Entry {
        std::string_view bytes;  // `unique`: key, then `order_by`. `ordered`: `order_by`, then value.
        std::uint32_t splitOffset;
        RowNumber row;
    };

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const std::vector<KeyPart> parts = getKeyParts(columns);
        std::vector<KeyPart> order;
        for (const std::size_t column : test.orderBy)
            order.push_back({&columns.getColumn(column), context.suite.fields[column].format.type});
        const RawVector<std::uint8_t>& isComplete = failInvalidKeys(parts, key_ == nullptr || key_->allowEmpty);
        std::string bytes;
        for (std::size_t row = 0; row < isComplete.size(); ++row) {
            if (isComplete[row] == 0) continue;
            bytes.clear();
            for (const KeyPart& part : key_ != nullptr ? parts : order) appendSortKey(bytes, part, row, false);
            const auto splitOffset = static_cast<std::uint32_t>(bytes.size());
            for (const KeyPart& part : key_ != nullptr ? order : parts) appendSortKey(bytes, part, row, isDescending_);
            entries_.push_back({arena_.store(bytes), splitOffset, batch.getRows()[row]});
        }
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        for (Checker* checker : checkers.subspan(1))
            std::ranges::copy(std::exchange(dynamic_cast<SortedChecker&>(*checker).entries_, {}),
                              std::back_inserter(entries_));
        std::ranges::sort(entries_, {}, [this](const Entry& entry) {
            return std::pair(entry.bytes, key_ != nullptr && isDescending_ ? ~entry.row : entry.row);
        });
        (key_ != nullptr ? merged.invalidKeyCount : merged.unknownCount) = merged.failing.size();
        for (std::size_t index = 1, first = 0; index < entries_.size(); ++index) {
            const Entry& entry = entries_[index];
            const Entry& previous = entries_[index - 1];
            if (key_ == nullptr) {
                const auto order =
                    entry.bytes.substr(entry.splitOffset) <=> previous.bytes.substr(previous.splitOffset);
                if (std::is_lt(order) || (std::is_eq(order) && std::get<OrderRule>(test.rule).strict))
                    merged.pairs.push_back({entry.row, previous.row});
            } else if (entry.bytes.substr(0, entry.splitOffset) != previous.bytes.substr(0, previous.splitOffset)) {
                first = index;
            } else {
                merged.pairs.push_back({entry.row, entries_[first].row});
                if (key_->keep == KeyRule::Keep::None && index == first + 1)
                    merged.pairs.push_back({previous.row, entry.row});
            }
        }
        std::ranges::sort(merged.pairs);
    }

    const KeyRule* key_ = std::get_if<KeyRule>(&test.rule);
    bool isDescending_ =
        key_ != nullptr ? key_->keep == KeyRule::Keep::Last : !std::get<OrderRule>(test.rule).ascending;
    Arena arena_;
    std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Checker> createSortedChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<SortedChecker>(context, test);
}

}  // namespace rowgate
