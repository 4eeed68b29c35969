#pragma once

#include <array>
#include <condition_variable>
#include <cstdio>
#include <thread>

#include "model/base/progress.h"
#include "model/execution/verdict.h"

namespace rowgate::cli {

/// Writes to standard output. Throws if that fails.
void print(std::string_view text);

/// Writes a line with control characters replaced.
void printLine(std::string_view text, std::FILE* stream = stdout);
void printNotices(const std::vector<Notice>& notices, std::FILE* stream = stdout);
void printErrors(const Errors& errors);

enum class Color : std::uint8_t { Plain, Red, Green, Yellow };

inline Color getVerdictColor(Verdict verdict) {
    return std::array{Color::Green, Color::Yellow, Color::Red}.at(static_cast<std::size_t>(verdict));
}

/// Returns `text` unchanged if standard output is not a terminal or NO_COLOR is set.
std::string colorize(const std::string& text, Color color);

struct TextRow {
    std::vector<std::string> cells;
    Color color = Color::Plain;  // Applies to the first cell.
};

/// Prints aligned columns. With `wrapLast`, the last column wraps at the terminal width.
void printTable(std::vector<TextRow> rows, bool wrapLast);

/// Draws `progress` on standard error, if that is a terminal, from 300 ms after construction until destruction.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);

private:
    std::jthread thread_;
};

}  // namespace rowgate::cli
