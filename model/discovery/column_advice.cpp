#include "model/discovery/column_advice.h"

#include <re2/re2.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "model/base/text.h"
#include "model/profile/identifiers.h"
#include "model/profile/placeholders.h"
#include "model/profile/variants.h"

namespace rowgate {
namespace {

using Texts = std::vector<std::string>;

constexpr std::uint64_t minRowsForAdvice = 8;

bool isNamedAsKey(const std::string& name) {
    const IdentifierKind kind = getIdentifierKind(name);
    return kind == IdentifierKind::Key || kind == IdentifierKind::Code;
}

bool isNamedAsSigned(const std::string& name) {
    static const RE2 pattern(
        "(?i)change|delta|diff|balance|saldo|profit|margin|growth|temp|offset|adjust|(^|[^a-z])(net|lat|lon|lng)");
    return RE2::PartialMatch(name, pattern);
}

bool isNamedAsNonNegative(const std::string& name) {
    static const RE2 pattern(
        R"((?i)(^|[^\pL])(qty|quantity|count|price|age|weight|duration|distance|menge|anzahl|preis|số lượng|đơn giá)($|[^\pL]))");
    return RE2::PartialMatch(name, pattern);
}

/// Whether `value` is close to a value of `profile` that is so much more common that it is probably the intended one.
/// This is laxer than `clusterVariants`, which does not compare short codes or values with different numbers.
/// A long value that repeats is a category of its own, unless the column `hasManyTypos`.
bool isNearCommonValue(const CountedValue& value, const ColumnProfile& profile, bool hasManyTypos) {
    constexpr std::size_t maxCodeLength = 4;
    if (value.count > 2 && countCharacters(value.text) > maxCodeLength && !hasManyTypos) return false;
    const std::uint64_t minCount = value.count * (value.count > 2 ? 20 : 4);
    Texts candidates;
    for (const CountedValue& other : profile.values) {
        if (other.count < minCount || candidates.size() == maxValueSetSize) break;
        candidates.push_back(other.text);
    }
    return !findClosestMatch(value.text, candidates).empty();
}

class ColumnAdviser {
public:
    ColumnAdviser(const Field& field, const ColumnProfile& profile, bool isKey)
        : field_(field), profile_(profile), isKey_(isKey) {}

    std::vector<Proposal> proposeTests() {
        if (profile_.valid == 0 || (profile_.getCellCount() < minRowsForAdvice && !isKey_)) return {};
        if (isKey_) proposeKey();
        proposeNotNull();
        if (isNumber(profile_.type)) proposeNonNegative();
        if (!isKey_) proposeValueSet();
        return std::move(proposals_);
    }

private:
    Proposal& addProposal(std::string_view kind, const std::vector<std::pair<std::string, std::string>>& keys,
                          Message reason, bool isCertain = false) {
        return proposals_.emplace_back(
            warnUnlessCertain({createTestNode(kind, {field_.name}, keys), std::move(reason)}, isCertain));
    }

    [[nodiscard]] std::uint64_t getDuplicateCount() const { return profile_.valid - profile_.distinct; }

    /// Only a column that is named as a key, and nearly is one, quarantines rows: too few to exceed the gate.
    [[nodiscard]] bool isCertainKey() const {
        // Without an exact distinct count, the known duplicates are those of the most common values.
        std::uint64_t duplicateCount = 0;
        for (const CountedValue& value : profile_.values) duplicateCount += value.count - 1;
        const bool isEstimateHigh = !profile_.isExact && !isSmallFraction(getDuplicateCount(), profile_.valid, 2);
        return isKey_ && getIdentifierKind(field_.name) == IdentifierKind::Key && !isEstimateHigh &&
               (duplicateCount + profile_.empty) * 100 <= profile_.getCellCount();
    }

    void proposeKey() {
        const Message reason = profile_.isExact
                                   ? Message::tr("It looks like the table's key: %1 of its %2 values are distinct.")
                                         .arg(profile_.distinct)
                                         .arg(profile_.valid)
                                   : Message::tr("It looks like the table's key: its values hardly ever repeat.");
        addProposal("unique", {}, reason, isCertainKey()).isStrong = true;
    }

    /// Columns with no empty cell share one test, which `detectColumnFindings` offers.
    void proposeNotNull() {
        constexpr std::uint64_t minRowsForRareEmpty = 20;
        const std::uint64_t cellCount = profile_.getCellCount();
        const bool hasRareEmpty =
            profile_.empty > 0 && cellCount >= minRowsForRareEmpty && isSmallFraction(profile_.empty, cellCount, 2);
        if (!hasRareEmpty && !isKey_) return;
        addProposal("not_null", {},
                    Message::tr("%1 of the %2 rows have a value.").arg(cellCount - profile_.empty).arg(cellCount),
                    isCertainKey());
    }

    /// More than 1% of negative values are credits or corrections, not errors.
    void proposeNonNegative() {
        constexpr std::uint64_t minRowsForRareNegative = 100;
        if (isKey_ || getIdentifierKind(field_.name) != IdentifierKind::None || isNamedAsSigned(field_.name) ||
            profile_.quantiles.empty() || profile_.quantiles.front().isNegative())
            return;
        if (!profile_.min->isNegative()) {
            if (isNamedAsNonNegative(field_.name))
                addProposal("range", {{"min", "0"}},
                            Message::tr("None of the %1 values is negative.").arg(profile_.valid));
            return;
        }
        // A column that has many values near 0 crosses it naturally.
        const bool isFarFromZero = profile_.quantiles[2] > Decimal(0);
        const bool isSentinel =
            !findSentinelValues({*profile_.min, profile_.quantiles.front()}, profile_.type).empty() &&
            *profile_.min < Decimal(-1);
        if (profile_.valid >= minRowsForRareNegative && isFarFromZero && !isSentinel)
            addProposal("range", {{"min", "0"}},
                        Message::tr("Over 99% of the %1 values are 0 or more.").arg(profile_.valid));
    }

    void proposeValueSet() {
        const std::optional<ValueSet> set = inferValueSet(profile_);
        if (!set) return;
        Message reason = Message::tr("%1 of the %2 values are in this list.")
                             .arg(formatPercent(set->memberCount, profile_.valid))
                             .arg(profile_.valid);
        if (!set->exceptions.empty())
            reason = Message::join(
                {reason, Message::tr("Left out, as rare or misspelt: %1.").arg(formatList(set->exceptions))});
        YamlNode test = createTestNode("in_set", {field_.name});
        test.set("values", YamlNode::makeList(set->members));
        proposals_.push_back(warnUnlessCertain({std::move(test), std::move(reason)}, false));
    }

    const Field& field_;
    const ColumnProfile& profile_;
    bool isKey_;
    std::vector<Proposal> proposals_;
};

}  // namespace

bool isNamedAsId(const std::string& name) {
    return getIdentifierKind(name) != IdentifierKind::None;
}

namespace {

/// The caller bounds the count of values, and so the time.
std::set<std::size_t> findRareVariantIndexes(const ColumnProfile& profile) {
    Progress progress;
    std::set<std::size_t> indexes;
    for (const VariantGroup& group : clusterVariants(profile.values, progress)) {
        for (const Variant& variant : group.variants) {
            if (variant.isRare) indexes.insert(variant.index);
        }
    }
    return indexes;
}

}  // namespace

std::optional<ValueSet> inferValueSet(const ColumnProfile& profile) {
    constexpr std::size_t maxDistinctCount = 500;
    constexpr std::uint64_t minMemberCount = 3;
    if (profile.type != Type::Text || !profile.isExact || profile.values.size() > maxDistinctCount) return {};
    // Cheap precondition of `isClosed`.
    std::uint64_t commonCount = 0;
    for (const CountedValue& value : profile.values | std::views::take(maxValueSetSize)) commonCount += value.count;
    if (commonCount * 3 <= profile.valid * 2) return {};
    const std::set<std::size_t> variantIndexes = findRareVariantIndexes(profile);
    // Over 5% of the cells are one-off variants, so some typos will have been made several times.
    const auto typoCount = std::ranges::count_if(profile.values, [&](const CountedValue& value) {
        return value.count == 1 && isNearCommonValue(value, profile, false);
    });
    const bool hasManyTypos = typoCount >= 5 && static_cast<std::uint64_t>(typoCount) * 20 > profile.valid;
    ValueSet set;
    std::uint64_t unexplainedCount = 0;
    std::size_t unexplainedValueCount = 0;
    for (std::size_t index = 0; index < profile.values.size(); ++index) {
        const CountedValue& value = profile.values[index];
        const bool isError =
            variantIndexes.contains(index) || isSpreadsheetError(value.text) ||
            (isPlaceholderText(value.text) && !isPlaceholderConvention(value.count, profile.getCellCount())) ||
            isNearCommonValue(value, profile, hasManyTypos);
        if (isError || value.count < minMemberCount) {
            set.exceptions.push_back(value.text);
            unexplainedCount += isError ? 0 : value.count;
            unexplainedValueCount += isError ? 0 : 1;
            continue;
        }
        set.members.push_back(value.text);
        set.memberCount += value.count;
        if (set.members.size() > maxValueSetSize) return {};
    }
    // The share of values that occur only once or twice estimates the chance that the next value is new.
    // Several such values are a long tail of rare categories.
    if (unexplainedValueCount > 2 && !hasManyTypos) return {};
    const bool isClosed = unexplainedCount * 100 <= profile.valid && set.memberCount * 3 > profile.valid * 2;
    const bool isInformative = !set.exceptions.empty() || (set.members.size() > 1 && !profile.hasValueDrift);
    return isClosed && isInformative ? std::optional(std::move(set)) : std::nullopt;
}

bool isSmallFraction(std::uint64_t count, std::uint64_t total, std::uint64_t percent) {
    return count * 100 <= total * percent || (count == 1 && total >= minRowsForAdvice);
}

Proposal warnUnlessCertain(Proposal proposal, bool isCertain) {
    if (!isCertain) proposal.test.set("action", YamlNode::makeScalar("warn"));
    return proposal;
}

int rankKeyCandidate(const Field& field, const ColumnProfile& profile, bool isFirst) {
    const std::uint64_t cells = profile.getCellCount();
    if ((profile.type != Type::Text && profile.type != Type::Integer) || profile.distinct < 2 ||
        !isSmallFraction(profile.empty, cells, 5) ||
        !isSmallFraction(profile.valid - profile.distinct, cells, profile.isExact ? 5 : 9))
        return 0;
    if (getIdentifierKind(field.name) == IdentifierKind::Contact) return 0;
    if (isNamedAsKey(field.name)) return isFirst ? 4 : 3;
    const bool isCode = !profile.shapes.empty() &&
                        isSmallFraction(profile.valid - profile.shapes.front().count, cells, 5) &&
                        profile.shapes.front().text.find_first_of("./: ") == std::string::npos;
    if (cells < 20) return 0;
    if (isCode) return 2;
    // Serial numbers are dense in their range, unlike amounts that happen to be distinct.
    return isFirst && profile.type == Type::Integer &&
                   profile.max->toDouble() - profile.min->toDouble() < 2.0 * static_cast<double>(cells)
               ? 1
               : 0;
}

std::vector<Proposal> proposeColumnTests(const Field& field, const ColumnProfile& profile, bool isKey) {
    return ColumnAdviser(field, profile, isKey).proposeTests();
}

}  // namespace rowgate
