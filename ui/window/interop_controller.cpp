#include "ui/window/interop_controller.h"

#include <QFileDialog>

#include "model/source/address.h"
#include "ui/common/question.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/interop_dialog.h"

namespace rowgate::ui {

namespace {

Path findUnusedSuitePath(const Path& file) {
    Path path = Path(file).replace_extension(".yaml");
    std::error_code ignored;
    for (int suffix = 2; exists(path, ignored); ++suffix)
        path.replace_filename(file.stem().string() + "-" + std::to_string(suffix) + ".yaml");
    return path;
}

}  // namespace

void InteropController::promptToImport() {
    files_.promptForFile(
        tr("Import another tool's rules"), {tr("Rules (*.json *.yaml *.yml)")}, [this](const Path& file) {
            const Path table = context_.document.isOpen() ? context_.session.getTablePath() : Path();
            if (table.empty()) {
                importRules(file, {});
                return;
            }
            askQuestion(&window_, tr("Are these rules for %1?").arg(toSingleLine(getSourceName(table))),
                        {{tr("Yes, for this table"), [this, file, table] { importRules(file, table); }},
                         {tr("No, for another"), [this, file] { importRules(file, {}); }}});
        });
}

void InteropController::importRules(const Path& file, const Path& table) {
    const interop::ImportRequest request{file, file.parent_path(), table,
                                         table.empty() ? YamlNode() : context_.document.getRoot()["read"]};
    const std::vector<std::string> sources =
        tryInvoke([&] { return interop::listImportSources(file); }).value_or(std::vector<std::string>());
    QStringList names;
    for (const std::string& source : sources) names << toSingleLine(source);
    const auto convert = [request, sources](int choice, Progress& progress) {
        interop::ImportRequest options = request;
        if (choice >= 0) options.source = sources[choice];
        return interop::importSuite(options, progress);
    };
    auto* dialog =
        new InteropDialog({tr("Import another tool's rules"), tr("Rules for"), tr("Import")}, names, convert, &window_);
    connect(dialog, &InteropDialog::converted, this, [this, file](int /*choice*/, const std::string& text) {
        files_.confirmClose([this, file, text] { context_.document.restore(findUnusedSuitePath(file), false, text); });
    });
    dialog->open();
}

void InteropController::exportSuite() {
    commitPendingEdit();
    const Document& document = context_.document;
    QStringList titles;
    for (const interop::ExportFormat& format : interop::getExportFormats()) titles << toQString(format.title);
    const auto convert = [root = document.getRoot(), path = document.getPath(), overrides = document.getOverrides()](
                             int choice, Progress& /*progress*/) {
        return interop::exportSuite(loadSuite(root, path, overrides), interop::getExportFormats()[choice]);
    };
    auto* dialog = new InteropDialog({tr("Export the suite to another tool"), tr("Format"), tr("Save…")}, titles,
                                     convert, &window_);
    connect(dialog, &InteropDialog::converted, this,
            [this, path = document.getPath()](int choice, const std::string& text) {
                promptToSave(path.parent_path() / path.stem().concat(interop::getExportFormats()[choice].suffix), text);
            });
    dialog->open();
}

void InteropController::promptToSave(const Path& defaultPath, const std::string& text) {
    const auto write = [this, text](const Path& path) {
        const Result<void> result = tryInvoke([&] {
            checkNotInput(path, listInputPaths(context_.document.getSuite(), context_.session.getTablePath()));
            saveFile(path, text);
        });
        if (result) {
            emit context_.statusMessagePosted(tr("Saved %1.").arg(toSingleLine(path.filename().string())));
        } else {
            notices_.postNotice({toQString(result.error()), StatusColor::Error, {}, "problem"});
        }
    };
    createFileDialog(&window_, tr("Export the suite to another tool"), defaultPath, QFileDialog::AcceptSave, write)
        ->open();
}

}  // namespace rowgate::ui
