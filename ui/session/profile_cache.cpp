#include "ui/session/profile_cache.h"

#include <algorithm>

namespace rowgate::ui {

ProfileCache::ProfileCache(const Document& document, const Session& session) : document_(document), session_(session) {
    const auto invalidate = [this](const std::vector<std::size_t>& positions) {
        sampleJob_.discard();
        fullJob_.discard();
        for (const std::size_t position : positions) {
            if (position < entries_.size()) entries_[position] = {};
        }
        emit changed();
    };
    connect(&session, &Session::cellsChanged, this, invalidate);
    connect(&session, &Session::tableChanged, this, [this, invalidate] {
        entries_.clear();
        invalidate({});
    });
    connect(&session, &Session::maskingChanged, this, &ProfileCache::changed);
    connect(&session, &Session::bindingChanged, this, &ProfileCache::syncWithDocument);
    connect(&session, &Session::stateChanged, this, [this] {
        if (!session_.getErrors().empty()) fullJob_.discard();
    });
}

std::shared_ptr<const ColumnProfile> ProfileCache::getByPosition(std::size_t position) const {
    std::shared_ptr<const ColumnProfile> profile = position < entries_.size() ? entries_[position].profile : nullptr;
    if (!profile) return profile;
    const auto maySpanRows = [&](const CountedValue& value) {
        return document_.getSuite().mayContainSensitiveRows(value.text);
    };
    const bool hasEmbeddedRows =
        session_.isMasked(position, true) && (std::ranges::any_of(profile->values, maySpanRows) ||
                                              std::ranges::any_of(profile->unreadableValues, maySpanRows));
    if (!session_.isMasked(position) && !hasEmbeddedRows) return profile;
    auto counts = std::make_shared<ColumnProfile>();
    std::tie(counts->type, counts->valid, counts->empty, counts->unreadable, counts->isExact, counts->distinct) =
        std::tie(profile->type, profile->valid, profile->empty, profile->unreadable, profile->isExact,
                 profile->distinct);
    return counts;
}

std::shared_ptr<const ColumnProfile> ProfileCache::getByColumn(std::size_t column) const {
    const std::optional<std::size_t> position = session_.getPosition(column);
    return position ? getByPosition(*position) : nullptr;
}

std::vector<std::shared_ptr<const ColumnProfile>> ProfileCache::listUnmaskedProfiles() const {
    std::vector<std::shared_ptr<const ColumnProfile>> profiles(document_.getSuite().fields.size());
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        if (const std::optional<std::size_t> column = session_.getColumnAt(position))
            profiles[*column] = entries_[position].profile;
    }
    return profiles;
}

bool ProfileCache::isComplete(std::size_t position) const {
    return position < entries_.size() && entries_[position].coverage == Coverage::AllRows;
}

bool ProfileCache::areAllComplete() const {
    return !entries_.empty() &&
           std::ranges::all_of(entries_, [](const Entry& entry) { return entry.coverage == Coverage::AllRows; });
}

void ProfileCache::syncWithDocument() {
    if (!session_.getTable() || document_.getRoot()["schema"].isBlank()) return;
    entries_.resize(session_.getTable()->getLayout().getWidth());
    bool isStale = false;
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        const std::optional<std::size_t> column = session_.getColumnAt(position);
        const std::string cacheKey = column ? document_.getSuite().columns[*column].identity : "";
        if (entries_[position].cacheKey == cacheKey) continue;
        entries_[position] = {cacheKey, Coverage::None, nullptr};
        isStale = true;
    }
    if (isStale || (!sampleJob_.isRunning() && !fullJob_.isRunning())) computeMissing();
}

void ProfileCache::computeMissing() {
    sampleJob_.discard();
    fullJob_.discard();
    const Coverage minCoverage = std::ranges::min(entries_, {}, &Entry::coverage).coverage;
    if (minCoverage == Coverage::AllRows) return;
    std::vector<ColumnReadSpec> readings;
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        if (entries_[position].coverage == minCoverage) readings.push_back(session_.getReadSpec(position));
    }
    using JobResult = std::pair<TableProfile, Coverage>;
    (minCoverage == Coverage::None ? sampleJob_ : fullJob_)
        .start(
            [table = session_.getTable(), readings, minCoverage](Progress& progress) {
                const Table rows = minCoverage == Coverage::None ? table->sliceFirstBatch() : *table;
                const bool isFullTable = rows.getLayout().endOfRows >= table->getLayout().endOfRows;
                return JobResult(profileTable(rows, readings, progress),
                                 isFullTable ? Coverage::AllRows : Coverage::FirstRows);
            },
            [this, readings](Result<JobResult> result) {
                if (!result) return;  // The session gets the same error and reports it.
                for (std::size_t index = 0; index < readings.size(); ++index) {
                    Entry& entry = entries_[readings[index].position];
                    entry.profile = std::make_shared<const ColumnProfile>(std::move(result->first.columns[index]));
                    entry.coverage = result->second;
                }
                computeMissing();
                emit changed();
            });
}

}  // namespace rowgate::ui
