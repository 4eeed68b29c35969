#include "ui/results/test_list_pane.h"

#include <QBoxLayout>
#include <QListView>
#include <QPainter>
#include <QSignalBlocker>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "model/suite/test_kind.h"
#include "ui/common/text.h"
#include "ui/results/test_status_info.h"

namespace rowgate::ui {

namespace {

using Part = Origin::Part;

constexpr int statusRole = Qt::AccessibleDescriptionRole;

class TestItemDelegate final : public QStyledItemDelegate {
public:
    explicit TestItemDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {1, getSentenceRect(option, index).height() + option.fontMetrics.height() + 2 * padding + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto color = static_cast<StatusColor>(index.data(statusColorRole).toInt());
        const QRect rowRect(0, option.rect.top(), list_->viewport()->width(), option.rect.height());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(rowRect, getBackgroundColor(StatusColor::Accent));
            painter->fillRect(0, rowRect.top(), list_->hasFocus() ? 4 : 2, rowRect.height(),
                              getTextColor(StatusColor::Accent));
        }
        painter->fillRect(0, rowRect.bottom(), rowRect.width(), 1, option.palette.mid());
        getStatusIcon(color).paint(painter, {10, rowRect.top() + padding, 18, 18});
        const QRect sentence = getSentenceRect(option, index).translated(indent, rowRect.top() + padding);
        painter->setPen(getTextColor(StatusColor::Default));
        painter->drawText(sentence, Qt::TextWordWrap, index.data().toString());
        painter->setPen(getTextColor(color >= StatusColor::Warning ? color : StatusColor::Muted));
        painter->drawText(
            sentence.left(), sentence.bottom() + 2 + option.fontMetrics.ascent(),
            option.fontMetrics.elidedText(index.data(statusRole).toString(), Qt::ElideRight, sentence.width()));
    }

private:
    static constexpr int padding = 6;
    static constexpr int indent = 36;

    [[nodiscard]] QRect getSentenceRect(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const QRect available(0, 0, list_->viewport()->width() - indent - padding, 0);
        return {0, 0, available.width(),
                option.fontMetrics.boundingRect(available, Qt::TextWordWrap, index.data().toString()).height()};
    }

    QListWidget* list_;
};

}  // namespace

TestListPane::TestListPane(EditorContext& context) : context_(context), addMenu_(new QMenu(tr("&Add test"), this)) {
    list_->setAccessibleName(tr("Tests"));
    list_->setItemDelegate(new TestItemDelegate(list_));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    addMenu_->setIcon(loadIcon("add"));
    for (bool isRowTest = true; const TestKind& kind : getTestKinds()) {
        if (std::exchange(isRowTest, kind.isRowLevel) != kind.isRowLevel) addMenu_->addSeparator();
        addMenu_->addAction(toQString(kind.title), this, [this, name = kind.name] { context_.addDefaultTest(name); });
    }
    createActions();
    QToolButton* addButton = createToolButton("add", tr("Add test"), true);
    addButton->setMenu(addMenu_);
    addButton->setPopupMode(QToolButton::InstantPopup);
    QBoxLayout* top =
        createHBox({addButton, nullptr, createToolButton(getActions().at(0)), createToolButton(getActions().at(1))}, 4);
    top->setSpacing(2);
    setLayout(createVBox({wrapLayout(top), createDivider(), list_}));
    layout()->setSpacing(0);
    setFocusProxy(list_);

    const auto selectItem = [this](QListWidgetItem* item) {
        if (item != nullptr) context_.selection.inspectItem(SuiteItem(items_.at(list_->row(item))));
    };
    connect(list_, &QListWidget::currentItemChanged, this, selectItem);
    connect(list_, &QListWidget::itemClicked, this, selectItem);
    connect(&context.document, &Document::changed, this, &LazyPane::invalidate);
    connect(&context.session, &Session::stateChanged, this, &LazyPane::invalidate);
    connect(&context.selection, &Selection::itemChanged, this, &LazyPane::invalidate);
    connect(&context.document, &Document::changed, this, &TestListPane::updateActions);
    connect(&context.selection, &Selection::itemChanged, this, &TestListPane::updateActions);
    updateActions();
}

void TestListPane::createActions() {
    using Tests = std::vector<YamlNode>;
    const auto duplicate = [](Tests& tests, std::ptrdiff_t index) {
        YamlNode copy = tests[index];
        copy.erase("name");
        tests.insert(tests.begin() + index + 1, std::move(copy));
    };
    const auto move = [this](int step) {
        editTests(tr("Move a test"), step,
                  [step](Tests& tests, std::ptrdiff_t index) { std::swap(tests[index], tests[index + step]); });
    };
    list_->addActions({createAction(this, "duplicate", tr("&Duplicate the test"), Qt::CTRL | Qt::Key_D,
                                    [=, this] { editTests(tr("Duplicate a test"), 1, duplicate); }),
                       createAction(this, "remove", tr("Re&move the test"), QKeySequence::Delete,
                                    [this] {
                                        editTests(tr("Remove a test"), 0, [](Tests& tests, std::ptrdiff_t index) {
                                            tests.erase(tests.begin() + index);
                                        });
                                    }),
                       createAction(this, "up", tr("Move it &up"), Qt::ALT | Qt::Key_Up, [move] { move(-1); }),
                       createAction(this, "down", tr("Move it do&wn"), Qt::ALT | Qt::Key_Down, [move] { move(1); })});
    for (QAction* action : getActions().mid(1)) action->setShortcutContext(Qt::WidgetShortcut);
}

void TestListPane::updateActions() {
    const Origin origin = context_.selection.getItem().origin;
    const std::array conditions{true, true, origin.index > 0,
                                origin.index + 1 < context_.document.getRoot()["tests"].items.size()};
    for (std::size_t index = 0; index < conditions.size(); ++index)
        getActions().at(static_cast<int>(index))->setEnabled(origin.part == Part::Test && conditions.at(index));
    addMenu_->setEnabled(!context_.document.getSuite().fields.empty());
}

void TestListPane::editTests(const QString& actionName, int step,
                             const std::function<void(std::vector<YamlNode>&, std::ptrdiff_t)>& change) {
    const std::size_t index = context_.selection.getItem().origin.index;
    context_.selection.setFilter(Selection::Filter::All);
    context_.document.edit(actionName, [&](YamlNode& root) {
        change(root.getOrInsert("tests").items, static_cast<std::ptrdiff_t>(index));
    });
    if (step != 0) context_.selection.select({{Part::Test, index + step}});
}

void TestListPane::addItem(const SuiteItem& suiteItem, const QString& sentence, const QString& defaultLabel) {
    TestStatusInfo status = TestStatusInfo::fromItem(context_, suiteItem);
    if (status.label.isEmpty()) status = {StatusColor::Default, defaultLabel};
    const auto index = static_cast<int>(items_.size());
    QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
    item->setText(sentence);
    item->setData(statusRole, status.label);
    item->setData(statusColorRole, static_cast<int>(status.color));
    item->setToolTip(toToolTip(status.detail));
    items_.push_back(suiteItem);
}

void TestListPane::refresh() {
    constexpr std::size_t maxLength = 130;
    const Document& document = context_.document;
    const Suite& suite = document.getSuite();
    const SuiteItem& selected = context_.selection.getItem();
    const QSignalBlocker blocker(list_);
    items_.clear();

    // Schema tests are listed individually only if they fail or are selected.
    std::map<std::size_t, QString> sentences;
    for (const Test& test : suite.tests) {
        const SuiteItem suiteItem = SuiteItem::fromTest(test);
        const QString sentence = toSingleLine(test.sentence.toString(), maxLength);
        const std::optional<std::size_t> testIndex = context_.selection.findLastRunTest(suiteItem);
        if (test.origin.part == Part::Test) {
            sentences[test.origin.index] = sentence;
        } else if (test.isExplicit() || test.origin.part == Part::Suite) {
            continue;
        } else if (suiteItem == SuiteItem() || suiteItem == selected ||
                   (testIndex && context_.session.getRun()->measurement.tests[*testIndex].failing.size() > 0)) {
            addItem(suiteItem, sentence);
        }
    }
    for (const SuiteDiagnostic& error : document.getErrors()) {
        if (error.origin.part == Part::Column)
            addItem({error.origin}, tr("The column %1").arg(toSingleLine(suite.fields[error.origin.index].name)));
    }
    const std::vector<YamlNode>& tests = document.getRoot()["tests"].items;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const TestKind* kind = findTestKind(tests[index]["kind"].text);
        addItem({{Part::Test, index}}, sentences.contains(index) ? sentences[index]
                                       : kind != nullptr         ? toQString(kind->title)
                                                                 : tr("Unknown test"));
    }
    for (const Test& test : suite.tests) {
        if (test.origin.part == Part::Included || test.origin.part == Part::Suite)
            addItem(SuiteItem::fromTest(test), toSingleLine(test.sentence.toString(), maxLength));
    }
    std::vector<std::string> links;
    if (!suite.fixes.empty())
        links.push_back(Message::tr("%# [fix|fixes]", nullptr, std::ssize(suite.fixes)).toString());
    for (const Lookup& lookup : suite.lookups) links.push_back(lookup.name);
    for (const Path& file : suite.ruleFiles) links.push_back(file.filename().string());
    for (const auto& [name, value] : suite.params) links.push_back(name);
    addItem({{Part::Links}}, tr("Other tables, rules and values"),
            links.empty() ? tr("none") : toSingleLine(join(links)));
    addItem({{Part::Suite}}, tr("Gate and reading"),
            suite.gate.maxBadRows ? tr("at most %1 quarantined").arg(toQString(suite.gate.maxBadRows->describe()))
                                  : tr("no limit on quarantined rows"));

    while (list_->count() > std::ssize(items_)) delete list_->takeItem(list_->count() - 1);
    const auto current = std::ranges::find(items_, selected);
    list_->setCurrentRow(current == items_.end() ? 0 : static_cast<int>(current - items_.begin()));
    list_->doItemsLayout();
}

}  // namespace rowgate::ui
