#include "model/execution/key_search.h"

#include <algorithm>
#include <atomic>
#include <bit>

#include "model/base/parallel.h"
#include "model/execution/key_table.h"

namespace rowgate {

namespace {

using Entry = KeyStore::Entry;

using Keys = KeyTable<Entry>;

/// Clears `table` and sizes it for one partition. The size is capped, as keys may be duplicates.
void resetTable(Keys& table, const KeyStore::Stores& stores) {
    constexpr std::uint64_t maxInitialSize = 1U << 18U;
    std::uint64_t keyCount = 0;
    for (const KeyStore* store : stores) keyCount += store->size();
    table.clear(std::min(keyCount / Partitions::count, maxInitialSize));
}

void forEachEntry(const KeyStore::Stores& stores, std::size_t partition, const auto& callback) {
    for (const KeyStore* store : stores) {
        store->readPartition(partition, [&](std::span<const Entry> entries) {
            for (const Entry& entry : entries) callback(entry);
        });
    }
}

/// Calls `search(partition, table, matches)` for each partition, with one thread per store. The result is sorted.
template <class Match>
std::vector<Match> searchPartitions(const KeyStore::Stores& stores, Progress& progress, const auto& search) {
    std::vector<std::vector<Match>> matches(stores.size());
    std::atomic<std::size_t> next = 0;
    runOnThreads(matches.size(), [&](std::size_t thread) {
        Keys table;
        for (std::size_t partition = next++; partition < Partitions::count; partition = next++) {
            search(partition, table, matches[thread]);
            progress.advance();
        }
        std::ranges::sort(matches[thread]);
    });
    std::vector<Match> merged = std::move(matches.front());
    for (std::vector<Match>& threadMatches : std::span(matches).subspan(1)) {
        const auto middle = merged.insert_range(merged.end(), threadMatches);
        threadMatches = {};
        std::inplace_merge(merged.begin(), middle, merged.end());
    }
    return merged;
}

void loadPartition(Keys& table, const KeyStore::Stores& stores, std::size_t partition) {
    resetTable(table, stores);
    forEachEntry(stores, partition, [&](const Entry& entry) {
        if (Entry* existing = table.insert(entry)) existing->row = std::min(existing->row, entry.row);
    });
}

}  // namespace

std::vector<RowPair> findDuplicates(const KeyStore::Stores& stores, KeyRule::Keep keep, Progress& progress) {
    const auto search = [&](std::size_t partition, Keys& table, std::vector<RowPair>& matches) {
        const std::size_t first = matches.size();
        resetTable(table, stores);
        // `table` keeps the preferred row. Until that is final, `RowPair::other` holds the entry's index.
        forEachEntry(stores, partition, [&](const Entry& entry) {
            Entry* const existing = table.insert(entry);
            if (existing == nullptr) return;
            const RowNumber existingRow = existing->row;
            const bool isPreferred = keep == KeyRule::Keep::Last ? entry.row > existingRow : entry.row < existingRow;
            if (isPreferred) existing->row = entry.row;
            matches.push_back({isPreferred ? existingRow : entry.row,
                               static_cast<std::uint32_t>(existing - table.getEntries().data())});
        });
        for (std::size_t index = first, end = matches.size(); index < end; ++index) {
            matches[index].other = table[matches[index].other].row;
            if (keep == KeyRule::Keep::None) matches.push_back({matches[index].other, matches[index].row});
        }
    };
    std::vector<RowPair> merged = searchPartitions<RowPair>(stores, progress, search);
    // With `Keep::None`, the first row is listed once per duplicate.
    merged.erase(std::ranges::unique(merged, {}, &RowPair::row).begin(), merged.end());
    return merged;
}

RowSet findUnmatchedRows(const KeyStore::Stores& stores, const KeyStore::Stores& referenced, Progress& progress) {
    RowSet unmatched;
    unmatched.add(searchPartitions<RowNumber>(stores, progress, [&](std::size_t partition, Keys& table, auto& matches) {
        loadPartition(table, referenced, partition);
        forEachEntry(stores, partition, [&](const Entry& entry) {
            if (table.find(entry) == nullptr) matches.push_back(+entry.row);
        });
    }));
    return unmatched;
}

std::vector<RowPair> findMatchedRows(const KeyStore::Stores& stores, const KeyStore::Stores& referenced,
                                     Progress& progress) {
    return searchPartitions<RowPair>(stores, progress, [&](std::size_t partition, Keys& table, auto& matches) {
        loadPartition(table, referenced, partition);
        forEachEntry(stores, partition, [&](const Entry& entry) {
            if (const Entry* other = table.find(entry)) matches.push_back({entry.row, other->row});
        });
    });
}

}  // namespace rowgate
