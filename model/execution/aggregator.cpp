#include "model/execution/aggregator.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cmath>
#include <utility>

#include "model/base/parallel.h"
#include "model/suite/statistics.h"

namespace rowgate {

namespace {

/// Sample standard deviation to 15 significant digits, computed from exact distances to the minimum.
std::optional<Decimal> computeStandardDeviation(std::vector<Decimal>& values) {
    if (values.size() < 2) return {};
    std::ranges::sort(values);  // Makes the result independent of thread scheduling.
    std::vector<long double> distances;
    long double sum = 0;
    for (const Decimal& value : values) {
        const std::optional<Decimal> distance = add(value, -values.front());
        if (!distance) return {};
        const auto units = static_cast<long double>(distance->getUnscaled());
        const auto scale = static_cast<std::size_t>(distance->getScale());
        sum += distances.emplace_back(scale < powersOfTen.size() ? units / static_cast<long double>(powersOfTen[scale])
                                                                 : distance->toDouble());
    }
    const long double mean = sum / static_cast<long double>(values.size());
    long double squares = 0;
    for (const long double distance : distances) squares += (distance - mean) * (distance - mean);
    std::array<char, 40> text{};
    const auto deviation = static_cast<double>(std::sqrt(squares / static_cast<long double>(values.size() - 1)));
    const std::optional<Decimal> parsed = parsePlainNumber(
        {text.data(), std::to_chars(text.begin(), text.end(), deviation, std::chars_format::scientific, 14).ptr});
    return parsed ? parsed->normalize() : parsed;
}

constexpr std::size_t maxCachedGroups = 4096;

/// A row whose group is not in `cached_`. `labelSize` bytes of label follow it.
struct [[gnu::packed]] DeferredRow {
    KeyHash key;
    Int128 units;
    RowNumber row;
    std::int16_t scale;
    std::uint8_t hasValue;
    std::uint8_t labelSize;
};

}  // namespace

void Aggregator::Group::add(Statistic function, const Decimal& value) {
    ++valueCount;
    if (function == Statistic::Sum || function == Statistic::Mean) {
        sum.add(value);
    } else if (function != Statistic::Count) {
        retainValue(function, value);
    }
}

void Aggregator::Group::retainValue(Statistic function, const Decimal& value) {
    if (retained.empty() || (function != Statistic::Min && function != Statistic::Max)) {
        retained.push_back(value);
    } else if (function == Statistic::Min ? value < retained.front() : value > retained.front()) {
        retained.front() = value;
    }
    // Deduplicating at capacity keeps memory proportional to the distinct count.
    if (function != Statistic::CountDistinct || retained.size() < retained.capacity() || retained.size() < 64) return;
    std::ranges::sort(retained);
    retained.erase(std::ranges::unique(retained).begin(), retained.end());
    retained.reserve(retained.size() * 3);
}

std::optional<Decimal> Aggregator::Group::computeResult(Statistic function) {
    switch (function) {
    case Statistic::Sum:
        return sum.getTotal();
    case Statistic::Mean:
        return sum.getMean(valueCount);
    case Statistic::Count:
        return Decimal(valueCount);
    case Statistic::CountDistinct:
        std::ranges::sort(retained);
        return Decimal(std::ranges::unique(retained).begin() - retained.begin());
    case Statistic::StdDev:
        return computeStandardDeviation(retained);
    default:
        return retained.empty() ? std::nullopt : computeMedian(std::move(retained));
    }
}

Aggregator::Group& Aggregator::GroupTable::findOrInsert(const KeyHash& key, RowNumber row, std::string_view label) {
    if (Group* existing = table.find(key)) {
        existing->firstRow = std::min(existing->firstRow, row);
        return *existing;
    }
    table.insert({key, row, 0, labels.store(label)});
    return table.getEntries().back();
}

void Aggregator::deferRow(const KeyHash& key, RowNumber row, std::string_view label, const Decimal* value) {
    char* const buffer = deferred_.allocateRecord(Partitions::getIndex(key), sizeof(DeferredRow) + label.size());
    new (buffer) DeferredRow{key,
                             value != nullptr ? value->getUnscaled() : 0,
                             row,
                             static_cast<std::int16_t>(value != nullptr ? value->getScale() : 0),
                             static_cast<std::uint8_t>(value != nullptr),
                             static_cast<std::uint8_t>(label.size())};
    label.copy(buffer + sizeof(DeferredRow), label.size());
}

void Aggregator::add(const std::optional<KeyPart>& column, std::span<const KeyPart> groupBy,
                     RawVector<std::uint8_t> mask, std::span<const RowNumber> rows) {
    const auto excludeUnreadable = [&](const KeyPart& part) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (part.values->state[row] == State::Unreadable && std::exchange(mask[row], 0) != 0)
                invalidRows.add(rows[row]);
        }
    };
    std::ranges::for_each(groupBy, excludeUnreadable);
    if (column) excludeUnreadable(*column);
    keys_.assign(rows.size(), {0, 0});
    if (!groupBy.empty()) hashKeys(groupBy, mask, keys_);
    if (function_ == Statistic::CountDistinct) hashKeys({&*column, 1}, mask, hashes_);

    std::string scratch;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (mask[row] == 0) continue;
        ++rowCount_;
        const bool hasValue = !column || column->values->state[row] == State::Valid;
        const Decimal value = !hasValue || function_ == Statistic::Count ? Decimal(0)
                              : function_ == Statistic::CountDistinct
                                  ? Decimal(static_cast<Int128>(hashes_[row].high) << 64U | hashes_[row].low)
                                  : column->values->number[row];
        Group* group = cached_.table.find(keys_[row]);
        if (group == nullptr && cached_.table.getEntries().size() < maxCachedGroups)
            group = &cached_.findOrInsert(keys_[row], rows[row], formatKey(groupBy, row, scratch));
        if (group == nullptr) {
            deferRow(keys_[row], rows[row], formatKey(groupBy, row, scratch), hasValue ? &value : nullptr);
        } else if (hasValue) {
            group->add(function_, value);
        }
    }
}

void Aggregator::mergePartition(std::span<Aggregator* const> workers, std::size_t partition, GroupTable& groups) {
    groups.table.clear(groups.table.getEntries().size());
    groups.labels.clear();
    for (Aggregator* worker : workers) {
        const Statistic function = worker->function_;
        for (Group* part : worker->cachedByPartition_[partition]) {
            Group& group = groups.findOrInsert(*part, part->firstRow, part->label);
            group.valueCount += part->valueCount;
            group.sum.add(part->sum);
            if (group.retained.empty()) std::swap(group.retained, part->retained);
            for (const Decimal& value : std::exchange(part->retained, {})) group.retainValue(function, value);
        }
        worker->deferred_.readPartition(partition, [&](std::string_view bytes) {
            while (!bytes.empty()) {
                const auto& deferred = *reinterpret_cast<const DeferredRow*>(bytes.data());
                Group& group = groups.findOrInsert(KeyHash(deferred.key), deferred.row,
                                                   bytes.substr(sizeof deferred, deferred.labelSize));
                if (deferred.hasValue != 0) group.add(function, Decimal(deferred.units, deferred.scale));
                bytes.remove_prefix(sizeof deferred + deferred.labelSize);
            }
        });
    }
}

Totals Aggregator::joinGroups(GroupTable& tableGroups, Statistic function, GroupTable& lookupGroups,
                              Statistic lookupFunction, bool countsMatches) {
    Totals result;

    const auto addGroup = [&](const Group& labelled, std::uint64_t sortKey, const std::optional<Decimal>& value,
                              const std::optional<Decimal>& lookupValue) {
        if (countsMatches && value && value == lookupValue) {
            ++result.matchingGroupCount;
        } else {
            result.groups.push_back({std::string(labelled.label), sortKey, value, lookupValue});
        }
    };
    for (Group& group : tableGroups.table.getEntries()) {
        result.emptyGroupCount += group.valueCount == 0 ? 1 : 0;
        Group* match = lookupGroups.table.find(group);
        addGroup(group, group.firstRow, group.computeResult(function),
                 match != nullptr ? match->computeResult(lookupFunction) : Group().computeResult(lookupFunction));
        if (match != nullptr) match->firstRow = 0;
    }
    for (Group& group : lookupGroups.table.getEntries()) {
        if (group.firstRow != 0)
            addGroup(group, std::uint64_t{1} << 32U | group.firstRow, Group().computeResult(function),
                     group.computeResult(lookupFunction));
    }
    return result;
}

Totals Aggregator::computeTotals(std::span<Aggregator* const> tableWorkers, std::span<Aggregator* const> lookupWorkers,
                                 bool isGrouped, Progress& progress) {
    Totals totals;
    for (const Aggregator* worker : tableWorkers) {
        totals.rowCount += worker->rowCount_;
        totals.invalidRows |= worker->invalidRows;
    }
    for (const Aggregator* worker : lookupWorkers) totals.invalidLookupRows |= worker->invalidRows;
    if (!isGrouped) tableWorkers.front()->cached_.findOrInsert({0, 0}, 0, {});  // Zero rows still have a result.
    for (const auto& workers : {tableWorkers, lookupWorkers}) {
        for (Aggregator* worker : workers) {
            for (Group& group : worker->cached_.table.getEntries())
                worker->cachedByPartition_[Partitions::getIndex(group)].push_back(&group);
        }
    }
    const Statistic function = tableWorkers.front()->function_;
    const Statistic lookupFunction = lookupWorkers.empty() ? Statistic::Count : lookupWorkers.front()->function_;
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    runOnThreads(std::max(tableWorkers.size(), lookupWorkers.size()), [&](std::size_t /*thread*/) {
        GroupTable tableGroups;
        GroupTable lookupGroups;
        for (std::size_t partition = next++; partition < Partitions::count; partition = next++) {
            mergePartition(tableWorkers, partition, tableGroups);
            mergePartition(lookupWorkers, partition, lookupGroups);
            Totals result =
                joinGroups(tableGroups, function, lookupGroups, lookupFunction, isGrouped && !lookupWorkers.empty());
            progress.advance();
            const std::scoped_lock lock(mutex);
            totals.matchingGroupCount += result.matchingGroupCount;
            totals.emptyGroupCount += result.emptyGroupCount;
            std::ranges::move(result.groups, std::back_inserter(totals.groups));
        }
    });
    return totals;
}

}  // namespace rowgate
