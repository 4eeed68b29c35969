#pragma once

#include <optional>

#include "model/source/spool/read_context.h"

namespace rowgate {

/// The offset of the record array, if the file is one object with the records under a key, as in an API response.
/// Sets `schema.sheets` to the keys of all such arrays. Throws if the choice is ambiguous.
std::optional<std::uint64_t> findEnvelopedArray(const ReadContext& context, TableSchema& schema);

}  // namespace rowgate
