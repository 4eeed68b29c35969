#pragma once

#include "model/discovery/inspect.h"

namespace rowgate {

struct SuggestedSuite {
    std::string text;
    std::vector<Message> questions;
};

/// `read` is the `read` section that `table` was opened with.
SuggestedSuite suggestSuite(const Table& table, const YamlNode& read, Progress& progress);

/// Learns from the rows of all `deliveries`, of which there must be at least one, oldest first.
SuggestedSuite suggestSuite(std::span<const Table> deliveries, const YamlNode& read, Progress& progress);

struct InferredInspection {
    Inspection inspection;
    std::vector<Message> questions;
};

/// Inspects `table` with the schema that `suggestSuite` infers.
InferredInspection inspectWithoutSuite(const Table& table, const YamlNode& read, Progress& progress);

}  // namespace rowgate
