#include "ui/grid/table_pane.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QShortcut>
#include <array>
#include <limits>

#include "model/profile/row_search.h"
#include "ui/common/text.h"

namespace rowgate::ui {

using Filter = Selection::Filter;

TablePane::TablePane(EditorContext& context)
    : context_(context),
      grid_(new Grid(context)),
      readBar_(new ReadOptionsBar(context)),
      sourceButton_(createToolButton("settings", {}, true)),
      chipText_(new ElidedLabel) {
    sourceButton_->setAccessibleName(tr("How the table is read"));
    sourceButton_->setToolTip(tr("How the table is read: separator, header row, encoding and sheet"));
    sourceButton_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    sourceButton_->setMinimumWidth(90);
    connect(sourceButton_, &QToolButton::clicked, this, [this] { readBar_->setVisible(readBar_->isHidden()); });

    QBoxLayout* top = createHBox({sourceButton_, nullptr, createFilterButtons()}, 4);
    top->setSpacing(2);
    for (QAction* action :
         {registerAction("up", tr("&Previous failure"), Qt::SHIFT | Qt::Key_F8, [this] { grid_->goToFailure(false); }),
          registerAction("down", tr("&Next failure"), Qt::Key_F8, [this] { grid_->goToFailure(true); }),
          registerAction("find", tr("&Find…"), QKeySequence::Find, [this] {
              searchEdit_->parentWidget()->show();
              searchEdit_->setFocus();
              searchEdit_->selectAll();
          })}) {
        top->addWidget(createToolButton(action));
    }
    registerAction({}, tr("&Go to row…"), Qt::CTRL | Qt::Key_G, [this] { askForRow(); });

    connect(showAll_, &QToolButton::clicked, this, [this] { context_.selection.setFilter(Filter::All); });
    chip_->setColor(StatusColor::Accent);
    chip_->setLayout(createHBox({new IconView(16, loadIcon("filter", StatusColor::Accent)), chipText_, showAll_}));
    chip_->layout()->setContentsMargins(12, 1, 4, 2);

    QBoxLayout* cells = createHBox({grid_, grid_->getScrollBar()});
    cells->setSpacing(0);
    QBoxLayout* layout =
        createVBox({wrapLayout(top), readBar_, createSearchBar(), createDivider(), chip_, wrapLayout(cells)});
    layout->setSpacing(0);
    layout->setStretch(layout->count() - 1, 1);
    setLayout(layout);
    setFocusProxy(grid_);

    connect(&context.selection, &Selection::filterChanged, this, &TablePane::refresh);
    connect(&context.session, &Session::stateChanged, this, &TablePane::refresh);
    connect(&context.document, &Document::replaced, readBar_, &QWidget::hide);
    refresh();
}

QAction* TablePane::registerAction(const QString& iconName, const QString& text, const QKeySequence& keys,
                                   const std::function<void()>& callback) {
    actions_ << createAction(this, iconName, text, keys, callback);
    return actions_.back();
}

QWidget* TablePane::createFilterButtons() {
    const std::array names{tr("&All rows"), tr("Fai&ling rows"), tr("&Clean rows")};
    const std::array tips{tr("Every row"), tr("The rows that fail any test, warnings too"),
                          tr("The rows that are not quarantined")};
    QBoxLayout* buttons = createHBox({});
    buttons->setSpacing(0);
    for (std::size_t index = 0; index < names.size(); ++index) {
        QAction* action = registerAction({}, names.at(index), QKeySequence(tr("Ctrl+%1").arg(index + 1)),
                                         [this, index] { context_.selection.setFilter(static_cast<Filter>(index)); });
        action->setCheckable(true);
        action->setToolTip(tips.at(index));
        filters_.push_back(action);
        buttons->addWidget(createToolButton(action));
    }
    return wrapLayout(buttons);
}

QWidget* TablePane::createSearchBar() {
    searchEdit_->setAccessibleName(tr("Find"));
    searchEdit_->setPlaceholderText(tr("Show the rows that contain this text"));
    QToolButton* closeButton = createToolButton("close", tr("Close the search"));
    QWidget* bar = wrapLayout(createHBox({searchEdit_, closeButton}));
    bar->layout()->setContentsMargins(10, 0, 4, 5);
    bar->hide();
    const auto closeSearch = [this, bar] {
        searchEdit_->clear();
        findText();
        bar->hide();
        grid_->setFocus();
    };
    connect(closeButton, &QToolButton::clicked, this, closeSearch);
    (new QShortcut(QKeySequence::Cancel, searchEdit_, closeSearch))->setContext(Qt::WidgetShortcut);
    connect(searchEdit_, &QLineEdit::textEdited, this, &TablePane::findText);
    connect(searchEdit_, &QLineEdit::returnPressed, this, &TablePane::findText);
    return bar;
}

void TablePane::findText() {
    const QString text = searchEdit_->text();
    if (text.isEmpty() || !context_.session.getTable()) {
        context_.selection.setFilter(Filter::All);
        return;
    }
    context_.selection.findRows(tr("Containing “%1”").arg(text),
                                [table = context_.session.getTable(), text = text.toStdString()](Progress& progress) {
                                    return findRowsContaining(*table, text, progress);
                                });
}

void TablePane::askForRow() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to row"));
    dialog->setLabelText(tr("Row number, as a spreadsheet shows it:"));
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(static_cast<int>(context_.selection.getRow().value_or(1)));
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int number) {
        grid_->goToRow(number);
        grid_->setFocus();
    });
    dialog->open();
}

void TablePane::refresh() {
    const Session& session = context_.session;
    const Selection& selection = context_.selection;
    const auto& run = session.getRun();
    sourceButton_->setText(escapeMnemonics(readBar_->getSummary()));
    const bool isOutdated = session.isProvisional();
    const std::array labels{tr("All %1"), tr("Failing %1"), tr("Clean %1")};
    const std::array<std::uint64_t, 3> counts{run ? run->measurement.rowCount : 0, selection.getFailingRows().size(),
                                              run ? run->getCleanRowCount() : 0};
    for (std::size_t index = 0; index < filters_.size(); ++index) {
        filters_[index]->setIconText(
            labels.at(index).arg(run && (index == 0 || !isOutdated) ? formatCount(counts.at(index)) : "…"));
        filters_[index]->setChecked(selection.getFilter() == static_cast<Filter>(index));
    }
    chip_->setVisible(session.isSampled() || selection.getFilter() >= Filter::Test);
    showAll_->setHidden(session.isSampled());
    const QString count = selection.isSearching() ? tr("Counting…")
                          : selection.getFilter() == Filter::Test && isOutdated
                              ? tr("Out of date")
                              : formatRowCount(selection.getRows()->size());
    chipText_->setText(session.isSampled() ? tr("%1, first rows only").arg(getDisplayName(session.getTablePath()))
                                           : tr("%1 · %2").arg(count, selection.getFilterLabel()));
    grid_->getModel().setSearchText(
        selection.getFilter() == Filter::Search && searchEdit_->isVisible() ? searchEdit_->text() : "");
}

}  // namespace rowgate::ui
