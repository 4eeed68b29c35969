#include "model/expr/regex_matcher.h"

#include <re2/re2.h>

#include <algorithm>
#include <cstring>

// An RE2 call costs more than matching a short cell, so a batch is joined into lines and one call finds each run of
// matching cells. The cell that ends a run is then matched individually, which decides its result.

namespace rowgate {
namespace {

std::unique_ptr<RE2> compileRegex(const std::string& regex, bool neverLineFeed) {
    RE2::Options options;
    options.set_log_errors(false);
    options.set_never_capture(true);
    options.set_longest_match(true);
    options.set_never_nl(neverLineFeed);
    return std::make_unique<RE2>(regex, options);
}

}  // namespace

Message RegexMatcher::validate(const std::string& regex) {
    const std::unique_ptr<RE2> compiled = compileRegex(regex, false);
    if (compiled->ok()) return {};
    return Message::tr("The regular expression is not valid RE2, which has no look-around or back-references: %1.")
        .arg(compiled->error());
}

RegexMatcher::RegexMatcher(const std::string& regex) : cellRegex_(compileRegex(regex, false)) {
    // Only `$\C` can match a line feed. A `\C` in `regex` would break that, and `\Q` may be unterminated.
    if (!regex.contains("\\C") && !regex.contains("\\Q")) {
        linesRegex_ = compileRegex("(?m)(?:(?:" + regex + ")$\\C)*", true);
        if (!linesRegex_->ok()) linesRegex_.reset();
    }
}

RegexMatcher::~RegexMatcher() = default;

bool RegexMatcher::matchCell(std::string_view cell) const {
    return cellRegex_->Match({cell.data(), cell.size()}, 0, cell.size(), RE2::ANCHOR_BOTH, nullptr, 0);
}

void RegexMatcher::match(const Vector& cells, std::uint8_t* results) {
    std::size_t size = 0;
    for (std::size_t row = 0; row < cells.size(); ++row)
        size += cells.state[row] == State::Valid ? cells.text[row].size() + 1 : 0;
    joined_.resize(size + textPadding);
    rows_.clear();
    ends_.clear();
    char* cursor = joined_.data();
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (cells.state[row] != State::Valid) continue;
        const std::string_view cell = cells.text[row];
        for (std::size_t offset = 0; offset < cell.size(); offset += textPadding)
            std::memcpy(cursor + offset, cell.data() + offset, textPadding);
        cursor += cell.size();
        *cursor++ = '\n';
        rows_.push_back(static_cast<std::uint32_t>(row));
        ends_.push_back(static_cast<std::uint32_t>(cursor - joined_.data()));
    }
    joined_.resize(size);
    std::fill_n(results, cells.size(), 1);
    matchLines(cells, results);
}

void RegexMatcher::matchLines(const Vector& cells, std::uint8_t* results) {
    std::uint32_t lineFeeds = 0;
    for (const char byte : joined_) lineFeeds += byte == '\n' ? 1 : 0;
    const bool joinable = linesRegex_ && lineFeeds == rows_.size();
    bool previousMatched = true;
    for (std::size_t next = 0; next < rows_.size(); ++next) {
        if (joinable && previousMatched) {
            const std::size_t from = next == 0 ? 0 : ends_[next - 1];
            re2::StringPiece run;
            linesRegex_->Match({joined_.data(), joined_.size()}, from, joined_.size(), RE2::ANCHOR_START, &run, 1);
            next = static_cast<std::size_t>(std::ranges::upper_bound(ends_, from + run.size()) - ends_.begin());
            if (next == rows_.size()) return;
        }
        previousMatched = matchCell(cells.text[rows_[next]]);
        results[rows_[next]] = previousMatched ? 1 : 0;
    }
}

}  // namespace rowgate
