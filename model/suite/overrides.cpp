#include "model/suite/overrides.h"

#include <algorithm>
#include <chrono>
#include <set>

#include "model/base/error.h"
#include "model/source/address.h"
#include "model/suite/suite.h"

namespace rowgate {

void setClock(Suite& suite, const Overrides& overrides) {
    suite.now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    suite.asOf = overrides.asOf;
    if (overrides.asOf.empty()) return;
    const Scalar date = parseCellText(overrides.asOf, {.type = Type::Date});
    const Scalar dateTime = parseCellText(overrides.asOf, {.type = Type::DateTime});
    if (date.state == State::Valid) {
        suite.now = *date.number.toInt64() + secondsPerDay - 1;  // The last second of that day.
    } else if (dateTime.state == State::Valid) {
        suite.now = *roundDecimal(dateTime.number, 0, Rounding::Down).toInt64();
    } else {
        throw ErrorListException(
            {Message::tr("%1 is not a valid as-of date. Write a date as 2026-01-31.").arg(quote(overrides.asOf))});
    }
}

void replaceLookups(Suite& suite, const Overrides& overrides) {
    std::vector<std::string> names;
    for (const Lookup& lookup : suite.lookups) names.push_back(lookup.name);
    for (const auto& [name, table] : overrides.lookups) {
        const auto lookup = std::ranges::find(suite.lookups, name, &Lookup::name);
        if (lookup == suite.lookups.end()) {
            throw ErrorListException(
                {Message::join({Message::tr("%1 is not among the suite's lookups.").arg(quote(name)),
                                names.empty() ? Message() : formatSuggestion(name, names)})});
        }
        lookup->table = resolveTablePath({}, table);
    }
}

void selectTests(Suite& suite, const Overrides& overrides) {
    std::set<std::string> tags;
    std::vector<std::string> excluded;
    for (Test& test : suite.tests) {
        tags.insert(test.tags.begin(), test.tags.end());
        if (overrides.selectsTags(test.tags) || !test.isExplicit() || !test.enabled) continue;
        test.enabled = false;
        test.isExcluded = true;
        excluded.push_back(test.name);
    }
    const auto describeUnknownTag = [&](const std::string& tag) {
        return Message::join({Message::tr("No test has the tag %1.").arg(quote(tag)),
                              tags.empty() ? Message() : formatSuggestion(tag, {tags.begin(), tags.end()})});
    };
    // An unknown `--only` tag would pass a delivery unchecked; an unknown `--skip` tag only runs more tests.
    for (const std::string& tag : overrides.only) {
        if (!tags.contains(tag)) throw ErrorListException({describeUnknownTag(tag)});
    }
    for (const std::string& tag : overrides.skip) {
        if (!tags.contains(tag)) suite.notices.push_back({describeUnknownTag(tag)});
    }
    if (excluded.empty()) return;
    suite.notices.push_back(
        {Message::tr("%# [test is|tests are] left out of this run: %1.", nullptr, std::ssize(excluded))
             .arg(formatList(excluded))});
}

}  // namespace rowgate
