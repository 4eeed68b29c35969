#include "model/execution/lookup_table.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

#include "model/execution/measurement.h"
#include "model/value/format_inference.h"

namespace rowgate {

namespace {

std::shared_ptr<const LookupTable> openLookup(const Lookup& lookup, const ExecutionOptions& options,
                                              const LookupTable::List& previous, Progress& progress,
                                              const LookupTable::Opener& opener) {
    if (std::optional<Table> table = opener ? opener(lookup) : std::nullopt)
        return std::make_shared<const LookupTable>(lookup, std::move(*table), progress);
    for (const auto& cached : previous) {
        if (!cached || cached->getDefinition().identity != lookup.identity ||
            cached->getDefinition().table != lookup.table ||
            cached->getDefinition().read.projection != lookup.read.projection ||
            cached->getTable().getSource().hasChanged())
            continue;
        if (cached->getDefinition().read == lookup.read && cached->getDefinition().name == lookup.name) return cached;
        return std::make_shared<const LookupTable>(
            lookup, Table(cached->getTable().getSharedSource(), lookup.read, progress, options), progress);
    }
    return std::make_shared<const LookupTable>(lookup, Table(lookup.table, lookup.read, progress, options), progress);
}

/// The format hint for the lookup column that `aggregation` reads.
CellFormat getAggregateFormat(const Suite& suite, const Test& test, const Aggregation& aggregation) {
    const auto isCount = [](Statistic function) { return function >= Statistic::Count; };
    if (isCount(aggregation.lookupFunction) && (!aggregation.hasColumn || !isCount(aggregation.function))) return {};
    CellFormat format = aggregation.hasColumn && isCount(aggregation.function) == isCount(aggregation.lookupFunction)
                            ? suite.fields[test.columns.front()].format
                            : CellFormat{.type = Type::Decimal};
    // A lookup may write a sum of integers with decimal places.
    if (format.type == Type::Integer && !isCount(aggregation.function) &&
        !std::ranges::contains(format.number.thousands, "."))
        format.type = Type::Decimal;
    return format;
}

}  // namespace

LookupTable::LookupTable(Lookup lookup, Table table, Progress& progress)
    : lookup_(std::move(lookup)), table_(std::move(table)) {
    Suite emptySuite;
    emptySuite.read = lookup_.read;
    emptySuite.tests.resize(Suite::shapeTestIndex + 1);
    const Measurement measurement = measureTable(emptySuite, table_, progress);
    rowCount_ = measurement.rowCount;
    malformed_ = measurement.tests[Suite::shapeTestIndex].failing;
    doubts_ = measurement.footerNotices;
    std::ranges::copy_if(measurement.doubts, std::back_inserter(doubts_), &Notice::isDoubt);
    std::ranges::copy_if(table_.getLayout().notices, std::back_inserter(doubts_), &Notice::isDoubt);
}

LookupTable::List LookupTable::openAll(const Suite& suite, const ExecutionOptions& options, const List& previous,
                                       Progress& progress, const Opener& opener) {
    std::map<std::size_t, std::set<std::string>> requested;
    std::set<std::size_t> unprojected;
    for (const Test& test : suite.tests) {
        for (const LookupUse& use : test.enabled ? test.lookups : std::vector<LookupUse>()) {
            requested[use.lookup].insert(use.columns.begin(), use.columns.end());
            if (test.needsMeasure(MeasureKind::Query) || test.needsMeasure(MeasureKind::ColumnLists))
                unprojected.insert(use.lookup);
        }
    }
    List tables(suite.lookups.size());
    for (auto& [index, names] : requested) {
        Lookup lookup = suite.lookups[index];
        for (const Field& field : lookup.fields) names.insert(field.name);
        for (const std::string& name : names) lookup.read.expectedNames.push_back({name});
        if (!unprojected.contains(index) && !lookup.read.skipTotalRow && !lookup.read.skipLastRows)
            lookup.read.projection.emplace(std::from_range, names | std::views::transform([](const std::string& name) {
                                                                return toNameKey(name);
                                                            }));
        Result<void> result = tryInvoke([&] {
            tables[index] = openLookup(lookup, options, previous, progress, opener);
            for (const std::string& name : names) std::ignore = tables[index]->getPosition(name);
        });
        if (result) continue;
        Error& error = result.error().front();
        if (error.cause == Error::Cause::Cancelled) throw ErrorListException(error);
        // The fix is a read option of the lookup, not of the main table.
        const bool needsSetting = error.cause != Error::Cause::Connection &&
                                  std::exchange(error.cause, Error::Cause::Other) != Error::Cause::Other;
        error.text = Message::join({Message::tr("Lookup %1: %2").arg(lookup.name).arg(error.text),
                                    needsSetting ? Message::tr("A lookup has a read section of its own.") : Message()});
        throw ErrorListException(error);
    }
    return tables;
}

std::size_t LookupTable::getPosition(const std::string& name) const {
    std::vector<std::string> names;
    for (std::size_t position = 0; position < table_.getLayout().getWidth(); ++position)
        names.push_back(table_.getLayout().getName(position));
    const auto count = std::ranges::count(names, toNameKey(name), toNameKey);
    if (count == 1) return std::ranges::find(names, toNameKey(name), toNameKey) - names.begin();
    throw ErrorListException({count > 1 ? Message::tr("The table has more than one column %1.").arg(quote(name))
                                        : Message::join({Message::tr("The table has no column %1.").arg(quote(name)),
                                                         formatSuggestion(name, names)}),
                              lookup_.table.string()});
}

const Field* LookupTable::findDeclaredField(std::size_t position) const {
    const auto field = std::ranges::find(lookup_.fields, toNameKey(table_.getLayout().getName(position)),
                                         [](const Field& candidate) { return toNameKey(candidate.name); });
    return field == lookup_.fields.end() ? nullptr : &*field;
}

ColumnReadSpec LookupTable::getReading(std::size_t position, const CellFormat& hint) const {
    if (const Field* field = findDeclaredField(position)) return {position, field->format, lookup_.read.trim};
    ColumnReadSpec hinted{position, hint, lookup_.read.trim};
    hinted.format.nullValues.append_range(lookup_.nullValues);
    if (hint.type == Type::Text) return hinted;
    const ColumnReadSpec canonical{
        position,
        {.type = hint.type, .nullValues = hinted.format.nullValues, .time = {.zone = hint.time.zone}},
        hinted.trim};
    std::ptrdiff_t canonicalMargin = 0;
    Vector cells;
    table_.sampleBatches([&](const Batch& batch) {
        canonical.readColumn(batch, cells);
        canonicalMargin += std::ranges::count(cells.state, State::Valid);
        hinted.readColumn(batch, cells);
        canonicalMargin -= std::ranges::count(cells.state, State::Valid);
    });
    return canonicalMargin > 0 ? canonical : hinted;
}

ColumnReadSpec LookupTable::getTypedReading(const std::string& name, const CellFormat& hint) const {
    ColumnReadSpec result = getReading(getPosition(name), hint);
    if (result.format.type != hint.type && !areComparable(result.format.type, hint.type)) {
        throw ErrorListException({Message::tr("Lookup %1: %2 is %3 there, and is compared with %4.")
                                      .arg(lookup_.name)
                                      .arg(quote(name))
                                      .arg(describe(result.format.type))
                                      .arg(describe(hint.type)),
                                  lookup_.table.string()});
    }
    return result;
}

std::vector<ColumnReadSpec> LookupTable::getTestReadings(const Suite& suite, const Test& test) const {
    const std::vector<std::string>& names = test.lookups.front().columns;
    const auto* rule = std::get_if<AggregateRule>(&test.rule);
    std::vector<ColumnReadSpec> readings;
    if (rule != nullptr && rule->aggregation.hasLookupColumn) {
        const CellFormat hint = getAggregateFormat(suite, test, rule->aggregation);
        readings.push_back(rule->aggregation.lookupFunction >= Statistic::Count
                               ? getReading(getPosition(names.front()), hint)
                               : getTypedReading(names.front(), hint));
    }
    for (const std::size_t column :
         std::span(test.columns).subspan(rule != nullptr && rule->aggregation.hasColumn ? 1 : 0))
        readings.push_back(getTypedReading(names[readings.size()], suite.fields[column].format));
    while (readings.size() < names.size()) readings.push_back(getReading(getPosition(names[readings.size()]), {}));
    return readings;
}

}  // namespace rowgate
