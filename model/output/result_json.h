#pragma once

#include <map>

#include "model/execution/run.h"

namespace rowgate {

/// `files` maps output names to fingerprints, with which a later run detects edits.
std::string formatResultJson(const Run& run, const std::map<std::string_view, std::string>& files = {});
/// Returns an empty string unless `json` is output of `formatResultJson` that lists `file`.
std::string findFileFingerprint(const std::string& json, std::string_view file);

}  // namespace rowgate
