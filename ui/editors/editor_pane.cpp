#include "ui/editors/editor_pane.h"

#include <QScrollBar>
#include <algorithm>
#include <utility>

#include "model/suite/sections.h"
#include "model/suite/test_kind.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/editors/links_form.h"

namespace rowgate::ui {

EditorPane::EditorPane(EditorContext& context) : context_(context), layout_(createVBox({}, 10)) {
    setAccessibleName(tr("Editor"));
    setWidget(wrapLayout(layout_));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&context.document, &Document::replaced, this, [this] { formKey_.reset(); });
    connect(&context.document, &Document::changed, this, &EditorPane::refresh);
    connect(&context.selection, &Selection::itemChanged, this, &EditorPane::refresh);
}

void EditorPane::refresh() {
    const Origin origin = context_.selection.getItem().origin;
    const std::pair formKey(origin, getNodeAt(context_.document.getRoot(), origin)["kind"].text);
    if (std::exchange(formKey_, formKey) != formKey) {
        rebuildForms();
    } else {
        std::ranges::for_each(forms_, &Form::refresh);
    }
}

void EditorPane::addForm(const QString& heading, Form* form) {
    if (!forms_.empty()) layout_->addSpacing(6);
    layout_->addWidget(createHeading(heading));
    layout_->addWidget(form);
    forms_.push_back(form);
}

void EditorPane::rebuildForms() {
    // Disable first: an editor that loses focus must not commit to the newly selected item.
    for (Form* form : std::exchange(forms_, {})) form->setEnabled(false);
    for (LinksForm* links : findChildren<LinksForm*>()) links->setEnabled(false);
    clearLayout(layout_);
    const auto [origin, kindName] = *formKey_;
    if (origin.part == Origin::Part::Suite) {
        addForm(tr("Gate"), new Form(context_, {origin, "gate"}, getGateParameters(), {"together"}));
        addForm(tr("Suite"), new Form(context_, {origin}, getSuiteParameters()));
        addForm(tr("Reading"),
                new Form(context_, {origin, "read"}, getReadParameters(),
                         {"delimiter", "quote", "encoding", "sheet", "query", "header_row", "skip_last_rows",
                          "footer_pattern", "total_columns", "skip_repeated_headers", "pad_short_rows",
                          "scientific_notation", "repeat_merged_numbers", "backslash_escapes", "row_names"}));
    } else if (origin.part == Origin::Part::Links) {
        layout_->addWidget(new LinksForm(context_));
    } else if (origin.part == Origin::Part::Included) {
        const Suite& suite = context_.document.getSuite();
        const std::optional<std::size_t> test = SuiteItem{origin}.findTest(suite);
        if (test)
            layout_->addWidget(
                createMutedLabel(tr("This test is at line %1 of the rule file %2, which other suites may "
                                    "share. Change it there, in a text editor.")
                                     .arg(QString::number(suite.tests[*test].line),
                                          toSingleLine(suite.tests[*test].file.filename().string()))));
    } else if (origin.part == Origin::Part::Schema) {
        addForm(tr("Schema"), new Form(context_, {origin}, getSchemaParameters()));
        layout_->addWidget(createMutedLabel(
            tr("These apply to each column's type and empty cells. Click a column's name to edit it, or "
               "edit them all under Schema, below the table.")));
    } else if (origin.part == Origin::Part::Column) {
        addForm(tr("Column"), new Form(context_, {origin}, getSchemaColumnParameters(),
                                       {"symbols", "negatives", "zone", "null_values", "replace", "aliases", "position",
                                        "description"}));
    } else if (const TestKind* kind = findTestKind(kindName)) {
        addForm(toQString(kind->title), new Form(context_, {origin}, getTestParameters(*kind),
                                                 {"table_function", "timeout", "where", "name", "description", "tags",
                                                  "allow_no_rows", "enabled"}));
    } else {
        layout_->addWidget(createMutedLabel(
            tr("This test is of no kind that Rowgate knows. Remove it, or correct it in a text editor.")));
    }
    layout_->addStretch(1);
    verticalScrollBar()->setValue(0);
}

}  // namespace rowgate::ui
