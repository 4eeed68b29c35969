#include "ui/window/output_controller.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QTimer>
#include <QUrl>

#include "model/output/fix_files.h"
#include "model/output/masked_csv_writer.h"
#include "model/suite/fixes.h"
#include "ui/common/question.h"
#include "ui/common/text.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/fixture_dialog.h"
#include "ui/dialogs/recheck_dialog.h"
#include "ui/dialogs/waiver_dialog.h"

namespace rowgate::ui {

OutputController::OutputController(EditorContext& context, FileController& files, NoticeBar& notices, QWidget& window)
    : context_(context), files_(files), notices_(notices), window_(window) {
    connect(&context.session, &Session::runChanged, this, &OutputController::showRecheckNotice);
    connect(&files, &FileController::exportRequested, this, &OutputController::exportRun);
}

void OutputController::showSavedNotice(const Path& directory, const std::vector<Path>& files, const QString& details) {
    QStringList names;
    for (const Path& file : files) names << getDisplayName(file);
    const auto open = [path = toQString(directory.string())] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
    notices_.postNotice({tr("Saved in %1: %2.").arg(getDisplayName(directory), names.join(", ")) + details,
                         StatusColor::Success,
                         {{tr("Open the directory"), open}},
                         "export"});
}

void OutputController::exportRun(const FileController::Callback& callback) {
    if (!context_.session.hasVerdict()) return;
    auto* dialog = new ExportDialog(context_.session.getRun(), context_.session.getHistoryPath(), &window_);
    connect(dialog, &ExportDialog::saved, this,
            [this, callback, hasEdits = context_.session.getRun()->table->getOriginal() != nullptr](
                const Path& directory, const SaveResult& result) {
                QString details;
                for (const Path& file : result.editedBackups)
                    details += ' ' + toQString(Message::tr("An earlier file was edited, and is kept as %1.")
                                                   .arg(file.filename().string()));
                if (hasEdits) context_.session.getCorrections().markSaved();
                showSavedNotice(directory, result.files, details);
                if (callback) QTimer::singleShot(0, this, callback);
            });
    dialog->open();
}

void OutputController::promptForRecheck() {
    files_.promptForFile(tr("Choose the returned quarantine file"), {tr("Quarantine files (*.xlsx *.csv *.tsv *.txt)")},
                         [this](const Path& file) {
                             if (context_.session.hasVerdict()) (new RecheckDialog(context_, file, &window_))->open();
                         });
}

void OutputController::showRecheckNotice() {
    const auto& run = context_.session.getRun();
    notices_.removeNotice("recheck");
    if (!run || !run->returned) return;
    BarNotice notice{toQString(describeCounts(getRecheckCounts(*run))), StatusColor::Accent, {}, "recheck"};
    if (!run->repeatedFixes.empty()) {
        std::vector<YamlNode> nodes;
        for (const Fix& fix : run->repeatedFixes) {
            nodes.push_back(createFixNode(fix, run->suite));
            notice.text +=
                ' ' +
                tr("Repeated change: %1.").arg(toSingleLine(describeFix(nodes.back(), run->suite, true).toString()));
        }
        notice.buttons.push_back({tr("Keep as a fix"), [this, nodes] {
                                      context_.document.edit(tr("Keep as a fix"), [&](YamlNode& root) {
                                          for (const YamlNode& node : nodes) appendFix(root, node);
                                      });
                                  }});
    }
    if (run->result.accepted.size() > 0)
        notice.buttons.push_back({tr("Keep as waivers…"), [this] { promptForWaivers(); }});
    notice.buttons.push_back({tr("Export…"), [this] { exportRun(); }});
    notices_.postNotice(std::move(notice));
    // Record each recheck once, like a new delivery.
    if (recorded_.lock() == run->returned || !context_.document.hasFile()) return;
    recorded_ = run->returned;
    context_.session.recordRun();
}

void OutputController::promptForWaivers() {
    (new WaiverDialog(context_, &window_))->open();
}

void OutputController::saveMaskedCopy() {
    const Path table = getLocalPath(context_.session.getTablePath());
    const auto save = [this, run = context_.session.getRun()](const Path& path) {
        emit context_.statusMessagePosted(tr("Saving a masked copy…"));
        maskJob_.start(
            [run, path](Progress& progress) {
                rowgate::saveMaskedCopy(run->suite, *run->table, path, !run->suite.hasSensitiveColumn(), {}, progress);
            },
            [this, path](const Result<void>& result) {
                result ? showSavedNotice(path.parent_path(), {path})
                       : notices_.postNotice({toQString(result.error()), StatusColor::Error, {}, "problem"});
            });
    };
    const QString title = context_.document.getSuite().hasSensitiveColumn()
                              ? tr("Save a copy with the sensitive columns masked")
                              : tr("Save a copy with every column masked");
    QFileDialog* dialog = createFileDialog(
        &window_, title, table.parent_path() / (table.stem().string() + "-masked.csv"), QFileDialog::AcceptSave, save);
    dialog->setDefaultSuffix("csv");
    dialog->open();
}

void OutputController::saveFixture() {
    if (!context_.document.hasFile() || context_.document.isModified()) {
        askQuestion(&window_, tr("A fixture belongs to the saved suite, so the suite has to be saved first."),
                    {{tr("Save"), [this] { files_.save([this] { saveFixture(); }); }}});
        return;
    }
    if (!context_.session.getRun()) return;
    auto run = std::make_shared<Run>(*context_.session.getRun());
    run->suite.path = context_.document.getPath();
    auto* dialog = new FixtureDialog(std::move(run), &window_);
    connect(dialog, &FixtureDialog::saved, this,
            [this](const Path& fixture) { showSavedNotice(fixture.parent_path(), {fixture}); });
    dialog->open();
}

}  // namespace rowgate::ui
