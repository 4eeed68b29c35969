#include "model/discovery/triage.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/starter_suite.h"
#include "model/execution/batch_columns.h"
#include "model/value/format_inference.h"

namespace rowgate {
namespace {

using Remedies = std::vector<Remedy>;

constexpr std::size_t maxValueRemedies = 3;

Edit createAppendEdit(Origin origin, std::string key, std::string text) {
    return [=, key = std::move(key), text = std::move(text)](YamlNode& root) {
        addToList(getNodeAt(root, origin), key, {text});
    };
}

Edit createSetEdit(Origin origin, std::string key, std::string text) {
    return [=, key = std::move(key), text = std::move(text)](YamlNode& root) {
        getNodeAt(root, origin).set(key, YamlNode::makeScalar(text));
    };
}

void addSchemaRemedies(Remedies& remedies, const Run& run) {
    const Layout& layout = run.table->getLayout();
    std::vector<std::string> newHeaders;
    for (const std::size_t position : run.measurement.newColumns) {
        if (layout.isNamed(position)) newHeaders.push_back(layout.getName(position));
    }
    for (std::size_t column = 0; column < run.suite.columns.size(); ++column) {
        if (!run.measurement.binding.matches[column].empty() ||
            run.suite.columns[column].presence != Presence::Required)
            continue;
        const Origin origin{Origin::Part::Column, column};
        const std::string& name = run.suite.fields[column].name;
        const std::string closest = findClosestMatch(name, newHeaders);
        for (const std::string& header : newHeaders) {
            if (header != closest && (!closest.empty() || newHeaders.size() > maxValueRemedies)) continue;
            remedies.push_back({Message::tr("%1 is the renamed %2").arg(quote(header)).arg(quote(name)),
                                createAppendEdit(origin, "aliases", header)});
        }
        remedies.push_back(
            {Message::tr("Make %1 optional").arg(quote(name)), createSetEdit(origin, "presence", "optional")});
    }
    if (newHeaders.empty()) return;
    remedies.push_back(
        {Message::tr("Add %1 to the schema").arg(formatList(newHeaders, 2)), [newHeaders](YamlNode& root) {
             YamlNode& columns = getColumnsNode(root);
             for (const std::string& name : newHeaders)
                 columns.insert(columns.items.size(), YamlNode::makeMap({{"name", name}}));
         }});
}

Message getRemedyLabel(const FormatAdvice& advice) {
    const FormatOption comma{"decimal_mark", {","}, false};
    if (std::ranges::contains(advice.changes, comma)) return Message::tr("Use decimal comma");
    return Message::tr("Read with %1").arg(formatOptions(advice.changes));
}

void addFormatRemedies(Remedies& remedies, const Run& run, std::size_t index, const std::vector<std::string>& cells) {
    const Test& test = run.suite.tests[index];
    const CellFormat& format = run.suite.fields[test.columns.front()].format;
    const TestMeasure& measure = run.measurement.tests[index];
    const bool isMostlyReadable = measure.failing.size() * 2 < measure.checkedCount;
    for (const FormatAdvice& advice : suggestFormats(cells, format)) {
        remedies.push_back({getRemedyLabel(advice), [=, column = test.columns.front()](YamlNode& root) {
                                YamlNode& node = getNodeAt(root, {Origin::Part::Column, column});
                                for (const FormatOption& option : advice.changes) {
                                    if (option.key == "decimal_mark") {
                                        std::vector<std::string> marks = node["thousands"].getTexts();
                                        std::erase(marks, option.values.front());
                                        setOrErase(node, "thousands", YamlNode::makeList(marks));
                                    }
                                    // Append the format, so that readable cells stay readable.
                                    if (option.key == "format" && isMostlyReadable && node["format"].isBlank())
                                        addToList(node, "format", {"iso"});
                                    if (option.isList || (option.key == "format" && isMostlyReadable)) {
                                        addToList(node, option.key, option.values);
                                    } else {
                                        setInColumn(root, column, option.key,
                                                    YamlNode::makeScalar(option.values.front()));
                                    }
                                }
                            }});
    }
}

void addValueRemedies(Remedies& remedies, const Run& run, const Test& test, const std::string& value) {
    const Origin column{Origin::Part::Column, test.columns.front()};
    const bool isReadable = parseCellText(value, run.suite.fields[column.index].format).state == State::Valid;
    if (test.hasForm(RowRule::Form::InSet) && isReadable && test.origin.part == Origin::Part::Test)
        remedies.push_back({Message::tr("Allow %1").arg(quote(value)), createAppendEdit(test.origin, "values", value)});
    const bool mayMeanEmpty = isReadable
                                  ? isNullMarker(value)
                                  : std::ranges::none_of(value, [](char byte) { return byte > '0' && byte <= '9'; });
    if (mayMeanEmpty && test.isLocal())
        remedies.push_back(
            {Message::tr("Treat %1 as empty").arg(quote(value)), createAppendEdit(column, "null_values", value)});
}

}  // namespace

FailingValues countFailingValues(const Run& run, std::size_t test, Progress& progress) {
    constexpr std::size_t maxDistinctValues = 50'000;
    constexpr std::size_t maxResults = 100;
    const RowSet& failing = run.measurement.tests[test].failing;
    const std::vector<std::size_t>& columns = run.suite.tests[test].columns;
    if (failing.size() == 0 || columns.empty()) return {};

    std::vector<std::vector<std::pair<std::string, RowNumber>>> workerRows(run.table->getWorkerCount());
    const auto collect = [&](std::size_t worker, Batch& batch) {
        workerRows[worker].clear();
        const Block& block = batch.getBlock();
        for (const RowNumber row :
             failing.getRange(block.getOffset().row, block.getOffset(batch.getRecords().size()).row)) {
            std::vector<std::string> cells;
            std::string scratch;
            for (const std::size_t column : columns) {
                const std::string_view cell = batch.getRecords().getCell(
                    block.getRecord(row), run.measurement.binding.getPosition(column), scratch);
                cells.push_back(toNfc(run.suite.read.trim ? trimWhitespace(cell) : cell));
            }
            workerRows[worker].emplace_back(join(cells, " | "), row);
        }
    };
    FailingValues values;
    absl::flat_hash_map<std::string, std::vector<RowNumber>> rowsByText;
    const auto count = [&](std::size_t worker) {
        for (const auto& [text, row] : workerRows[worker]) {
            if (rowsByText.size() < maxDistinctValues || rowsByText.contains(text)) {
                rowsByText[text].push_back(row);
            } else {
                values.isComplete = false;
            }
        }
    };
    run.table->scan({Progress::Stage::Reading, collect, count}, progress);

    std::vector<const decltype(rowsByText)::value_type*> order;
    for (const auto& entry : rowsByText) order.push_back(&entry);
    std::ranges::sort(order, {},
                      [](const auto* entry) { return std::pair(-std::ssize(entry->second), entry->second.front()); });
    order.resize(std::min(order.size(), maxResults));
    for (const auto* entry : order)
        values.mostCommon.emplace_back(FailingValue{entry->first, {}}).rows.add(entry->second);
    return values;
}

std::vector<Remedy> suggestRemedies(const Run& run, std::size_t testIndex, const FailingValues& values) {
    const Test& test = run.suite.tests[testIndex];
    Remedies remedies;
    if (std::holds_alternative<SchemaRule>(test.rule) || run.result.tests[testIndex].status == Status::Error)
        addSchemaRemedies(remedies, run);
    if (test.columns.size() != 1 || values.mostCommon.empty()) return remedies;
    if (test.hasForm(RowRule::Form::NotNull)) {
        if (test.origin.part == Origin::Part::Column) {
            remedies.push_back({Message::tr("Allow empty cells"),
                                [origin = test.origin](YamlNode& root) { getNodeAt(root, origin).erase("nullable"); }});
        }
        return remedies;
    }
    const CellFormat& format = run.suite.fields[test.columns.front()].format;
    std::vector<std::string> unreadable;
    for (const FailingValue& value : values.mostCommon) {
        if (parseCellText(value.text, format).state == State::Unreadable) unreadable.push_back(value.text);
    }
    if (!unreadable.empty()) addFormatRemedies(remedies, run, testIndex, unreadable);
    const std::size_t maxCount = remedies.size() + maxValueRemedies;
    for (const FailingValue& value : values.mostCommon) {
        if (!value.text.empty() && remedies.size() < maxCount) addValueRemedies(remedies, run, test, value.text);
    }
    return remedies;
}

RowSet findGroupRows(const Run& run, std::size_t testIndex, const std::string& label, Progress& progress) {
    const Test& test = run.suite.tests[testIndex];
    const auto groupBy =
        std::span(test.columns).subspan(std::get<AggregateRule>(test.rule).aggregation.hasColumn ? 1 : 0);
    std::vector<BatchColumns> columns(run.table->getWorkerCount(), BatchColumns(run.suite, run.measurement.binding));
    std::vector<RowSet> workerRows(columns.size());
    const auto search = [&](std::size_t worker, Batch& batch) {
        columns[worker].setBatch(batch);
        std::string scratch;
        std::vector<KeyPart> parts;
        for (const std::size_t column : groupBy)
            parts.push_back({&columns[worker].getColumn(column), run.suite.fields[column].format.type});
        for (std::size_t row = 0; row < batch.getRows().size(); ++row) {
            if (formatKey(parts, row, scratch) == label) workerRows[worker].add(batch.getRows()[row]);
        }
    };
    run.table->scan({Progress::Stage::Reading, search}, progress);
    RowSet result;
    for (const RowSet& rows : workerRows) result |= rows;
    return result;
}

}  // namespace rowgate
