#pragma once

#include <string>

namespace rowgate::ui {

/// Renders A4 pages. Thread-safe.
std::string renderPdf(const std::string& html);

}  // namespace rowgate::ui
