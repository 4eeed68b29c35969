#include "ui/grid/column_menu.h"

#include <QAction>
#include <QScreen>
#include <algorithm>

#include "model/base/text.h"
#include "model/discovery/starter_suite.h"
#include "model/suite/fixes.h"
#include "model/suite/sections.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/dialogs/fix_dialog.h"
#include "ui/dialogs/variants_dialog.h"

namespace rowgate::ui {

ColumnMenu::ColumnMenu(EditorContext& context, std::size_t position, const Row* row, QWidget* parent)
    : QMenu(parent), context_(context) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Session& session = context.session;
    // The actions become invalid when the table or the suite changes.
    connect(&session, &Session::tableChanged, this, &QMenu::close);
    connect(&context.document, &Document::changed, this, &QMenu::close);
    const std::optional<std::size_t> column = session.getColumnAt(position);
    if (!column || session.isSampled()) {
        if (position >= session.getInferredColumns().size()) return;
        addAction(ui::loadIcon("add"), tr("Add this column to the schema"), this,
                  [this, node = createColumnNode(session.getInferredColumns()[position])] {
                      context_.document.edit(tr("Add a column"), [&](YamlNode& root) {
                          getColumnsNode(root).insert(getColumnsNode(root).items.size(), node);
                      });
                  });
        return;
    }
    const ColumnReadSpec reading = session.getReadSpec(position);
    std::optional<Scalar> cell;
    if (row != nullptr && !row->isMalformed() && !session.isMasked(position, *row) && position < row->cells.size())
        cell = row->getValue(position, reading.format, reading.trim);
    addTestActions(*column, cell && cell->state == State::Valid ? cell : std::nullopt);
    addSeparator();
    if (cell && cell->state != State::Empty) {
        const QString label =
            tr("%1 is %2")
                .arg(toSingleLine(session.getTable()->getLayout().getName(position)), toSingleLine(quote(cell->text)));
        addAction(ui::loadIcon("filter"), escapeMnemonics(tr("Show the rows where %1").arg(label)), this,
                  [this, label, position, text = cell->text] {
                      context_.selection.filterByCell(label, position, [text](const Vector& cells, std::size_t index) {
                          return cells.text[index] == text;
                      });
                  });
    }
    QMenu* stateMenu = addMenu(ui::loadIcon("filter"), tr("Show the rows where it is"));
    for (const auto& [state, label] :
         {std::pair(State::Valid, tr("Valid")), {State::Unreadable, tr("Unreadable")}, {State::Empty, tr("Empty")}})
        stateMenu->addAction(label, this,
                             [this, position, state] { context_.selection.filterByCell(position, state); });
    if (context.document.getSuite().columns[*column].presence != Presence::Forbidden) addFixActions(*column);
    addFormatActions(*column, cell);
}

void ColumnMenu::addFixActions(std::size_t column) {
    QMenu* fixMenu = addMenu(ui::loadIcon("remedy"), tr("Fix the values"));
    fixMenu->addAction(tr("Merge variants…"), this,
                       [this, column] { (new VariantsDialog(context_, column, parentWidget()->window()))->open(); });
    for (const Fix::Kind kind : {Fix::Kind::RegexReplace, Fix::Kind::Case, Fix::Kind::Split}) {
        fixMenu->addAction(
            toQString(getFixKindParameter().choices.at(std::to_underlying(kind)).label) + "…", this,
            [this, column, kind] { (new FixDialog(context_, column, kind, parentWidget()->window()))->open(); });
    }
    const Suite& suite = context_.document.getSuite();
    const std::vector<YamlNode>& fixes = context_.document.getRoot()["fixes"].items;
    if (fixes.empty()) return;
    fixMenu->addSeparator();
    const std::string nameKey = toNameKey(suite.fields[column].name);
    for (std::size_t index = 0; index < fixes.size(); ++index) {
        if (toNameKey(fixes[index]["column"].text) != nameKey &&
            !std::ranges::contains(fixes[index]["into"].getTexts(), nameKey, toNameKey))
            continue;
        const Message sentence = describeFix(fixes[index], suite, context_.session.isMaskingEnabled());
        fixMenu->addAction(
            ui::loadIcon("remove"),
            escapeMnemonics(tr("Remove the fix: %1").arg(toSingleLine(sentence.toString(), 70))), this, [this, index] {
                context_.document.edit(tr("Remove a fix"), [&](YamlNode& root) { removeFix(root, index); });
            });
    }
    fixMenu->addAction(tr("Show all fixes"), this, [this] { context_.selection.select({{Origin::Part::Links}}); });
}

void ColumnMenu::addTestActions(std::size_t column, const std::optional<Scalar>& cell) {
    const Document& document = context_.document;
    const std::vector<Proposal> proposals = describeProposals(
        listApplicableTests(document.getSuite().fields[column], context_.profiles.getByColumn(column).get(), cell),
        document.getRoot());
    addAction(tr("Add a test"))->setEnabled(false);
    std::vector<QAction*> actions;
    for (const Proposal& proposal : proposals) {
        actions.push_back(
            addAction(ui::loadIcon("add"),
                      escapeMnemonics(toSingleLine(proposal.sentence.toString(), 70)) + '\t' + tr("counting…"), this,
                      [this, proposal] { context_.addTest(proposal); }));
    }
    countJob_.start(
        [proposals, root = document.getRoot(), table = context_.session.getTable()](Progress& progress) {
            return evaluateProposals(proposals, root, *table, progress);
        },
        [this, actions](const Result<std::vector<Proposal>>& evaluated) {
            if (!evaluated || evaluated->size() != actions.size()) return;
            for (std::size_t index = 0; index < actions.size(); ++index) {
                const std::uint64_t failureCount = (*evaluated)[index].failingRowCount;
                actions[index]->setText(
                    actions[index]->text().section('\t', 0, 0) + '\t' +
                    (failureCount == 0 ? tr("all pass") : tr("fails %1").arg(formatRowCount(failureCount))));
            }
            // The wider menu may extend past the edge of the screen.
            move(std::min(x(), screen()->availableGeometry().right() - sizeHint().width()), y());
        });
}

void ColumnMenu::addFormatActions(std::size_t column, const std::optional<Scalar>& cell) {
    const Origin origin{Origin::Part::Column, column};
    if (cell && cell->state != State::Empty) {
        addAction(ui::loadIcon("remedy"), escapeMnemonics(tr("Treat %1 as empty").arg(toSingleLine(quote(cell->text)))),
                  this, [this, origin, text = cell->text] {
                      context_.document.edit(tr("Treat a value as empty"), [&](YamlNode& root) {
                          addToList(getNodeAt(root, origin), "null_values", {text});
                      });
                  });
    }
    QMenu* typeMenu = addMenu(tr("Read as"));
    const Parameters parameters = getSchemaColumnParameters();
    for (const Parameter::Choice& type : std::ranges::find(parameters, "type", &Parameter::key)->choices) {
        QAction* action =
            typeMenu->addAction(toQString(type.label), this, [this, column, name = std::string(type.value)] {
                context_.document.edit(tr("Change a column's type"), [&](YamlNode& root) {
                    setInColumn(root, column, "type", YamlNode::makeScalar(name));
                });
            });
        action->setCheckable(true);
        action->setChecked(type.value == getTypeKeyword(context_.document.getSuite().fields[column].format.type));
    }
    addAction(ui::loadIcon("settings"), tr("Edit the column"), this,
              [this, origin] { context_.selection.select({origin}); });
}

}  // namespace rowgate::ui
