#pragma once

#include "model/execution/key_store.h"

namespace rowgate {

// Searches over the keys of all workers, one partition at a time. Results are in row order.

/// The rows with a duplicate key, except the one that `keep` selects.
std::vector<RowPair> findDuplicates(const KeyStore::Stores& stores, KeyRule::Keep keep, Progress& progress);
RowSet findUnmatchedRows(const KeyStore::Stores& stores, const KeyStore::Stores& referenced, Progress& progress);
/// Pairs each row whose key is in `referenced` with the first row that has the key there.
std::vector<RowPair> findMatchedRows(const KeyStore::Stores& stores, const KeyStore::Stores& referenced,
                                     Progress& progress);

}  // namespace rowgate
