#include "ui/session/finding_cache.h"

#include <utility>

#include "model/base/text.h"
#include "model/discovery/inspect.h"
#include "model/discovery/proposals.h"

namespace rowgate::ui {
namespace {

/// Removes the tests from `root`, so that a finding is available again when its test is removed or undone.
YamlNode stripOwnTests(YamlNode root) {
    root.erase("tests");
    for (YamlNode& column : getColumnsNode(root).items) column.erase("nullable");
    return root;
}

FindingCache::Items searchFindings(const YamlNode& root, const Table& table,
                                   const std::vector<std::shared_ptr<const ColumnProfile>>& profiles,
                                   Progress& progress) {
    std::vector<const ColumnProfile*> pointers;
    for (const auto& profile : profiles) pointers.push_back(profile.get());
    Inspection inspection = inspectTable(root, table, pointers, progress);
    const std::size_t defectCount = inspection.findings.size();
    inspection.findings.append_range(inspection.rules);

    std::vector<Proposal> proposals;
    for (const Finding& finding : inspection.findings) {
        if (!finding.test.isBlank()) proposals.push_back({finding.test});
    }
    proposals = describeProposals(std::move(proposals), root);
    FindingCache::Items items;
    auto proposal = proposals.begin();  // The valid proposals keep their order.
    for (Finding& finding : inspection.findings) {
        const bool hasValidTest = proposal != proposals.end() && proposal->test == finding.test;
        items.push_back(std::make_shared<const FindingCache::Item>(
            std::move(finding), hasValidTest ? (proposal++)->sentence : Message(), items.size() >= defectCount));
    }
    return items;
}

/// The suite's own table, and the suite if it is saved, so that dismissals also apply to later deliveries.
std::vector<std::string> listDismissalScopes(const Document& document) {
    const Suite& suite = document.getSuite();
    std::vector<std::string> scopes;
    if (!suite.table.empty())
        scopes.push_back(join({suite.table.lexically_normal().string(), suite.read.sheet, suite.read.query}, "\n"));
    if (document.hasFile()) scopes.push_back(document.getPath().lexically_normal().string());
    return scopes;
}

}  // namespace

FindingCache::FindingCache(const Document& document, const Session& session, const ProfileCache& profiles)
    : document_(document), session_(session), profiles_(profiles) {
    connect(&document, &Document::replaced, this, [this] { isRequested_ = false; });
    connect(&document, &Document::changed, this, &FindingCache::syncWithDocument);
    connect(&session, &Session::tableChanged, this, [this] {
        items_.clear();
        status_ = Status::Pending;
        invalidate();
        filterItems();
    });
    connect(&session, &Session::cellsChanged, this, [this] {
        invalidate();
        emit changed();
    });
    connect(&session, &Session::stateChanged, this, &FindingCache::startSearchIfReady);
    connect(&profiles, &ProfileCache::changed, this, &FindingCache::startSearchIfReady);
}

void FindingCache::syncWithDocument() {
    const Suite& suite = document_.getSuite();
    std::vector<std::pair<std::string, bool>> columnKeys;
    std::vector<std::string> formatKeys;
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        columnKeys.emplace_back(suite.fields[column].name, suite.columns[column].sensitive);
        formatKeys.push_back(suite.columns[column].identity);
    }
    // The items refer to columns by index and name, and may quote a column that has become sensitive.
    if (columnKeys != columnKeys_) items_.clear();
    if (columnKeys != columnKeys_ || formatKeys != formatKeys_) invalidate();
    columnKeys_ = std::move(columnKeys);
    formatKeys_ = std::move(formatKeys);
    dismissals_ = Dismissals(listDismissalScopes(document_));
    filterItems();
}

void FindingCache::invalidate() {
    searchJob_.discard();
    if (status_ != Status::Cancelled) status_ = Status::Pending;
}

void FindingCache::requestSearch() {
    if (status_ != Status::Pending || std::exchange(isRequested_, true)) return;
    startSearchIfReady();
}

void FindingCache::restartSearch() {
    searchJob_.discard();
    status_ = Status::Pending;
    requestSearch();
    emit changed();
}

void FindingCache::cancelSearch() {
    if (!isBusy()) return;
    searchJob_.discard();
    status_ = Status::Cancelled;
    isRequested_ = false;
    emit changed();
}

bool FindingCache::isSearchNeeded() const {
    return status_ == Status::Pending && (isRequested_ || !document_.hasOwnTests());
}

bool FindingCache::isBusy() const {
    return status_ == Status::Searching ||
           (isSearchNeeded() && session_.getTable() && session_.getErrors().empty() && !session_.isTableChanged());
}

const Progress* FindingCache::getProgress() const {
    return searchJob_.isRunning() ? searchJob_.getProgress() : profiles_.getProgress();
}

void FindingCache::startSearchIfReady() {
    if (!isSearchNeeded() || !session_.isCurrent() || !profiles_.areAllComplete()) return;
    isRequested_ = false;
    status_ = Status::Searching;
    searchJob_.start(
        [root = document_.getRoot(), table = session_.getTable(), profiles = profiles_.listUnmaskedProfiles()](
            Progress& progress) { return searchFindings(stripOwnTests(root), *table, profiles, progress); },
        [this](Result<Items> items) {
            status_ = items ? Status::Complete : Status::Failed;
            errors_ = items ? Errors() : items.error();
            items_ = std::move(items).value_or(Items());
            filterItems();
        });
    emit changed();
}

void FindingCache::filterItems() {
    for (Items* list : {&openFindings_, &dismissedFindings_, &rules_}) list->clear();
    for (const auto& item : items_) {
        if (item->isCoveredBy(document_.getSuite(), document_.getRoot())) continue;
        if (!dismissals_.contains(item->id)) {
            (item->isRule ? rules_ : openFindings_).push_back(item);
        } else if (!item->isRule) {
            dismissedFindings_.push_back(item);
        }
    }
    emit changed();
}

void FindingCache::setDismissed(const Finding& finding, bool isDismissed) {
    dismissals_.setDismissed(finding.id, isDismissed);
    filterItems();
}

}  // namespace rowgate::ui
