#include <algorithm>
#include <set>

#include "model/execution/checker.h"
#include "model/execution/key_table.h"
#include "model/execution/suggested_values.h"
#include "model/profile/misspellings.h"

namespace rowgate {
namespace {

/// Counts the distinct values in memory, and records each row's value in a store that spills to disk.
class SpellingChecker final : public Checker {
    using Checker::Checker;

    struct Dictionary {
        struct Entry : KeyHash {
            std::uint32_t index;
        };

        KeyTable<Entry> entries;
        std::vector<CountedValue> values;  // Parallel to `entries`.

        /// Returns the index in `values`.
        std::uint32_t addValue(const KeyHash& hash, std::string_view text, std::uint64_t count) {
            const auto newIndex = static_cast<std::uint32_t>(values.size());
            const Entry* existing = entries.insert({hash, newIndex});
            if (existing == nullptr) values.push_back({std::string(text)});
            const std::uint32_t index = existing == nullptr ? newIndex : existing->index;
            values[index].count += count;
            return index;
        }
    };
    struct Record {
        RowNumber row;
        std::uint32_t valueIndex;
    };

    void checkRows(ColumnProvider& columns, const Batch& batch) override {
        const std::vector<KeyPart> parts = getKeyParts(columns);
        const RawVector<std::uint8_t>& isValid = failInvalidKeys(parts, true);
        result.unknownCount += static_cast<std::uint64_t>(std::ranges::count(failed, 1));
        hashKeys(parts, isValid, hashes_);
        for (std::size_t row = 0; row < isValid.size(); ++row) {
            if (isValid[row] == 0) continue;
            const Record record{batch.getRows()[row],
                                dictionary_.addValue(hashes_[row], parts.front().values->text[row], 1)};
            std::memcpy(records_.allocateRecord(0, sizeof record), &record, sizeof record);
        }
    }

    /// Returns the rare variants in `values` that the test does not allow.
    [[nodiscard]] std::vector<Misspelling> findFailingValues(const std::vector<CountedValue>& values) const {
        using Level = Misspelling::Level;
        const auto& rule = std::get<SpellingRule>(test.rule);
        const Level maxLevel = rule.scope == SpellingRule::Scope::Formatting ? Level::Formatting
                               : rule.scope == SpellingRule::Scope::Values   ? Level::Value
                                                                             : Level::Word;
        std::vector<Misspelling> misspellings = findMisspellings(values, maxLevel, context.progress);
        const std::set<std::string> allowed(std::from_range, rule.allowedValues);
        std::erase_if(misspellings, [&](const Misspelling& item) { return allowed.contains(values[item.index].text); });
        return misspellings;
    }

    void finish(std::span<Checker* const> checkers, TestMeasure& merged) override {
        Dictionary all;
        std::vector<std::vector<std::uint32_t>> mergedIndexes;  // By worker, then by its value index.
        for (Checker* checker : checkers) {
            Dictionary own = std::move(dynamic_cast<SpellingChecker&>(*checker).dictionary_);
            std::vector<std::uint32_t>& indexes = mergedIndexes.emplace_back();
            for (const Dictionary::Entry& entry : own.entries.getEntries())
                indexes.push_back(all.addValue(entry, own.values[entry.index].text, own.values[entry.index].count));
        }
        const std::vector<Misspelling> misspellings = findFailingValues(all.values);
        if (misspellings.empty()) return;
        std::vector<const Misspelling*> misspellingByValue(all.values.size());
        for (const Misspelling& misspelling : misspellings) misspellingByValue[misspelling.index] = &misspelling;

        SuggestedValues::Builder suggestions;
        for (std::size_t worker = 0; worker < checkers.size(); ++worker) {
            dynamic_cast<SpellingChecker&>(*checkers[worker]).visitRecords([&](const Record& record) {
                const Misspelling* misspelling = misspellingByValue[mergedIndexes[worker][record.valueIndex]];
                if (misspelling == nullptr) return;
                merged.failing.add(record.row);
                if (!misspelling->correction.empty()) suggestions.add(record.row, misspelling->correction);
            });
        }
        merged.suggestions = suggestions.build();
    }

    void visitRecords(const auto& callback) const {
        records_.readPartition(0, [&](std::string_view bytes) {
            context.progress.advance();
            for (Record record{}; !bytes.empty(); bytes.remove_prefix(sizeof record)) {
                std::memcpy(&record, bytes.data(), sizeof record);
                callback(record);
            }
        });
    }

    Dictionary dictionary_;
    Partitions records_{context.keyBudgetBytes};
    RawVector<KeyHash> hashes_;
};

}  // namespace

std::unique_ptr<Checker> createSpellingChecker(const CheckContext& context, const Test& test) {
    return std::make_unique<SpellingChecker>(context, test);
}

Message getSpellingReasonPattern() {
    return Message::tr("%1: found %2, expected %3.");
}

}  // namespace rowgate
