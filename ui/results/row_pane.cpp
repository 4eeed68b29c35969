#include "ui/results/row_pane.h"

#include <QHeaderView>
#include <ranges>

#include "model/base/text.h"
#include "model/execution/value_suggester.h"
#include "ui/common/text.h"

namespace rowgate::ui {

RowPane::RowPane(EditorContext& context) : context_(context), findings_(new CountList(tr("Test results for the row"))) {
    comparison_->setAccessibleName(tr("Comparison with the related row"));
    comparison_->setRootIsDecorated(false);
    installColorDelegate(comparison_);
    comparison_->setFrameShape(QFrame::NoFrame);
    comparison_->setSelectionMode(QAbstractItemView::NoSelection);
    comparison_->header()->setSectionResizeMode(QHeaderView::Stretch);
    setLayout(createHBox({findings_, comparison_}));
    comparison_->hide();
    for (const auto signal : {&Session::stateChanged, &Session::maskingChanged, &Session::indexChanged})
        connect(&context.session, signal, this, &LazyPane::invalidate);
    connect(&context.selection, &Selection::rowChanged, this, &LazyPane::invalidate);
}

void RowPane::refresh() {
    const Session& session = context_.session;
    const std::optional<RowNumber> number = context_.selection.getRow();
    readJob_.discard();
    if (!number || session.isProvisional() || !session.getRun() || !session.isIndexComplete()) {
        findings_->clearItems(number ? tr("This shows once the table has been checked.")
                                     : tr("Select a row to see its test results."));
        comparison_->hide();
        return;
    }
    readJob_.start(
        [run = session.getRun(), index = session.getIndex(), number = *number](Progress&) {
            RowDetails details{index->readRows({&number, 1}).front(), {}};
            details.findings = getRowFindings(*run, details.row);
            for (const RowFinding& finding : details.findings) {
                if (finding.relatedRow && !details.otherRow)
                    details.otherRow = index->readRows({&*finding.relatedRow, 1}).front();
            }
            return details;
        },
        [this, run = session.getRun()](const Result<RowDetails>& details) {
            details ? showDetails(*run, *details) : findings_->clearItems(toQString(details.error()));
        });
}

void RowPane::showDetails(const Run& run, const RowDetails& details) {
    findings_->clearItems();
    const RowNumber number = details.row.number;
    findings_->addHeading(
        (run.result.quarantined.contains(number) ? tr("Row %1 is quarantined") : tr("Row %1 is clean")).arg(number));
    addSuggestions(run, details);
    for (const RowFinding& finding : details.findings) {
        const Test& test = run.suite.tests[finding.test];
        const StatusColor failureColor = test.quarantinesRows() ? StatusColor::Error : StatusColor::Warning;
        const StatusColor color = finding.kind == RowFinding::Kind::Failed   ? failureColor
                                  : finding.kind == RowFinding::Kind::Passed ? StatusColor::Success
                                                                             : StatusColor::Muted;
        QTreeWidgetItem* item =
            findings_->addItem(toSingleLine(finding.text, 400), toQString(describe(finding.kind)),
                               [this, suiteItem = SuiteItem::fromTest(test)] { context_.selection.select(suiteItem); });
        item->setIcon(0, getStatusIcon(color));
        setItemColor(item, 1, color);
    }
    comparison_->setVisible(details.otherRow.has_value());
    if (details.otherRow) showComparison(run, details.row, *details.otherRow);
}

void RowPane::addSuggestions(const Run& run, const RowDetails& details) {
    const Layout& layout = run.table->getLayout();
    const std::vector<std::size_t> tests(std::from_range, details.findings | std::views::transform(&RowFinding::test));
    for (const CellSuggestion& suggestion : suggestRowValues(run, details.row, tests)) {
        const auto apply = [&session = context_.session, row = details.row, suggestion] {
            if (session.isCurrent())
                session.getCorrections().correctCell(*session.getRun(), session.getTablePath(), row,
                                                     suggestion.position, suggestion.text);
        };
        findings_->addLink(
            loadIcon("remedy", StatusColor::Accent),
            tr("Use the suggested value for %1: %2")
                .arg(toSingleLine(layout.getName(suggestion.position)), toSingleLine(quote(suggestion.text))),
            apply);
    }
}

void RowPane::showComparison(const Run& run, const Row& selected, const Row& other) {
    const Layout& layout = run.table->getLayout();
    comparison_->clear();
    comparison_->setHeaderLabels(
        {tr("Column"), tr("Row %1").arg(selected.number),
         (run.result.quarantined.contains(other.number) ? tr("Row %1, quarantined") : tr("Row %1, kept"))
             .arg(other.number)});
    for (std::size_t position = 0; position < std::min({layout.getWidth(), selected.cells.size(), other.cells.size()});
         ++position) {
        const auto formatCell = [&](const Row& row) {
            return toSingleLine(context_.session.isMasked(position, row) ? maskText : row.cells[position]);
        };
        auto* item = new QTreeWidgetItem(
            comparison_, {toSingleLine(layout.getName(position)), formatCell(selected), formatCell(other)});
        setItemColor(item, 0, StatusColor::Muted);
        for (int side = 1; side <= 2 && selected.cells[position] != other.cells[position]; ++side)
            item->setBackground(side, getBackgroundColor(StatusColor::Warning));
    }
}

}  // namespace rowgate::ui
