#include "ui/window/file_controller.h"

#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>
#include <QUrl>
#include <utility>

#include "model/service/delivery.h"
#include "model/suite/edits.h"
#include "ui/common/question.h"
#include "ui/common/text.h"
#include "ui/dialogs/connection_dialog.h"
#include "ui/dialogs/delivery_dialog.h"

namespace rowgate::ui {

namespace {

bool isSuite(const Path& path) {
    const QString extension = toQString(path.extension().string()).toLower();
    return extension == ".yaml" || extension == ".yml";
}

QString getTablePatterns() {
    QStringList patterns;
    for (const std::string_view extension : getTableExtensions()) patterns << '*' + toQString(extension);
    return patterns.join(' ');
}

}  // namespace

FileController::FileController(EditorContext& context, NoticeBar& notices, QWidget& window)
    : context_(context), notices_(notices), window_(window), recovery_(context.document, context.session) {
    connect(&context.document, &Document::editRejected, this, [this](const Errors& errors) {
        notices_.postNotice({toQString(errors), StatusColor::Error, {}, "problem"});
    });
    connect(&context.document, &Document::replaced, this, [this] {
        for (const char* topic : {"problem", "suite", "export", "recheck", "tour"}) notices_.removeNotice(topic);
    });
    connect(&context.session, &Session::recordingFinished, this, [this](const Errors& errors) {
        if (errors.empty()) {
            emit context_.statusMessagePosted(
                tr("The run is recorded in %1.").arg(getDisplayName(context_.session.getHistoryPath())));
        } else {
            notices_.postNotice(
                {tr("The run was not recorded. %1").arg(toQString(errors)), StatusColor::Error, {}, "problem"});
        }
    });
    connect(&context.document, &Document::changed, this, &FileController::showAmbiguityNotice);
    pollTimer_.start(1000);
    connect(&pollTimer_, &QTimer::timeout, &context.document, &Document::pollFiles);
    connect(&context.document, &Document::filesPolled, this, &FileController::onFilesPolled);
    showDraftNotices();
}

bool FileController::tryOrShowError(const std::function<void()>& work) {
    notices_.removeNotice("problem");
    const Result<void> result = tryInvoke(work);
    if (!result) notices_.postNotice({toQString(result.error()), StatusColor::Error, {}, "problem"});
    return result.has_value();
}

void FileController::showAmbiguityNotice() {
    notices_.removeNotice("number");
    const std::optional<AmbiguousNumber>& number = context_.document.getAmbiguousNumber();
    if (!number) return;
    BarNotice notice{toQString(number->getQuestion()), StatusColor::Warning, {}, "number"};
    const auto replace = [&document = context_.document, number = *number](const std::string& replacement) {
        commitPendingEdit();
        document.edit(tr("Resolve a number"), [&](YamlNode& root) {
            replaceAmbiguousNumber(root, document.getSuite().fields, number, replacement);
        });
    };
    for (const QuestionAnswer& answer : number->getAnswers(replace))
        notice.buttons.push_back({answer.label, answer.action});
    notices_.postNotice(std::move(notice));
}

void FileController::promptForFile(const QString& title, const QStringList& filters,
                                   const std::function<void(const Path&)>& callback) {
    const Path lastPath = context_.document.isOpen() ? context_.document.getPath() : toPath(getRecentFiles().value(0));
    QFileDialog* dialog = createFileDialog(&window_, title, lastPath.parent_path(), QFileDialog::AcceptOpen, callback);
    dialog->setNameFilters(filters + QStringList(tr("All files (*)")));
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->open();
}

void FileController::confirmClose(const Callback& callback) {
    commitPendingEdit();
    if (!context_.session.getCorrections().hasUnsavedEdits()) {
        confirmCloseSuite(callback);
        return;
    }
    std::vector<QuestionAnswer> answers{{tr("Discard them"), [this, callback] { confirmCloseSuite(callback); }, true}};
    if (context_.session.hasVerdict())
        answers.insert(answers.begin(), {tr("Export…"), [this, callback] {
                                             emit exportRequested([this, callback] { confirmCloseSuite(callback); });
                                         }});
    askQuestion(&window_, tr("Cells have been corrected, and no export has saved them yet."), answers);
}

void FileController::confirmCloseSuite(const Callback& callback) {
    if (!context_.document.isModified()) {
        callback();
        return;
    }
    askQuestion(&window_,
                tr("The suite %1 has changes that are not saved.").arg(getDisplayName(context_.document.getPath())),
                {{tr("Save"), [this, callback] { save(callback); }}, {tr("Discard them"), callback, true}});
}

void FileController::open(const Path& path, const Callback& callback) {
    confirmClose([this, path, callback] {
        if (!tryOrShowError(
                [&] { isSuite(path) ? context_.document.open(path) : context_.document.createForTable(path); }))
            return;
        addRecentFile(path);
        std::error_code ignored;
        if (const Path suite = context_.document.getPath(); !isSuite(path) && exists(suite, ignored))
            notices_.postNotice({tr("There is a suite beside this table: %1.").arg(getDisplayName(suite)),
                                 StatusColor::Accent,
                                 {{tr("Open it"), [this, suite] { open(suite); }}},
                                 "suite"});
        if (callback) callback();
    });
}

void FileController::openExample(const Example& example, const Callback& callback) {
    Path suite;
    if (tryOrShowError([&] { suite = example.extractFiles(); })) open(suite, callback);
}

void FileController::promptToOpen() {
    promptForFile(tr("Open a table or a suite"), {tr("Tables and suites (%1 *.yaml *.yml)").arg(getTablePatterns())},
                  [this](const Path& path) { open(path); });
}

void FileController::promptForDirectory() {
    QFileDialog* dialog =
        createFileDialog(&window_, tr("Open a directory of Parquet parts"), context_.document.getPath().parent_path(),
                         QFileDialog::AcceptOpen, [this](const Path& directory) { openDropped(directory); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void FileController::promptForDatabase() {
    auto* dialog = new ConnectionDialog(&window_);
    connect(dialog, &ConnectionDialog::tableSelected, this, [this](const Path& address, const QString& query) {
        const YamlNode text = YamlNode::makeScalar(query.toStdString());
        query.isEmpty() ? openDropped(address) : open(address, [this, text] {
            context_.document.amendLastEdit([&](YamlNode& root) { setInSection(root, "read", "query", text); });
        });
    });
    dialog->open();
}

void FileController::addAsLookup(const Path& table) {
    const std::string relativePath = toRelativeTablePath(context_.document.getPath().parent_path(), table);
    context_.document.edit(tr("Add a lookup"), [&](YamlNode& root) { addLookup(root, relativePath); });
}

void FileController::openDropped(const Path& path) {
    const Document& document = context_.document;
    if (isSuite(path) || !document.isOpen() || (!document.hasFile() && !document.isModified())) {
        open(path);
        return;
    }
    askQuestion(&window_, tr("What should be done with %1?").arg(getDisplayName(path)),
                {{tr("Try this suite on it"), [this, path] { context_.session.setTableOverride(path); }},
                 {tr("Check it as a new delivery"), [this, path] { checkDelivery(path); }},
                 {tr("Add it as a lookup"), [this, path] { addAsLookup(path); }},
                 {tr("Start a new suite"), [this, path] { open(path); }}});
}

void FileController::writeSuite(const Path& path, const Callback& callback) {
    if (!tryOrShowError([&] { context_.document.saveAs(path); })) return;
    addRecentFile(path);
    notices_.removeNotice("suite");
    emit context_.statusMessagePosted(tr("Saved %1.").arg(getDisplayName(path)));
    if (callback) callback();
}

void FileController::save(const Callback& callback) {
    const Path path = context_.document.getPath();
    if (!context_.document.hasFile()) {
        saveAs(callback);
    } else if (context_.document.isChangedOnDisk()) {
        askQuestion(&window_, tr("%1 was changed by another program.").arg(getDisplayName(path)),
                    {{tr("Save under another name…"), [this, callback] { saveAs(callback); }},
                     {tr("Overwrite it"), [this, path, callback] { writeSuite(path, callback); }}});
    } else {
        writeSuite(path, callback);
    }
}

void FileController::saveAs(const Callback& callback) {
    QFileDialog* dialog =
        createFileDialog(&window_, tr("Save the suite"), context_.document.getPath(), QFileDialog::AcceptSave,
                         [this, callback](const Path& path) { writeSuite(path, callback); });
    dialog->setNameFilter(tr("Suites (*.yaml *.yml)"));
    dialog->setDefaultSuffix("yaml");
    dialog->open();
}

void FileController::promptForTable() {
    promptForFile(
        tr("Choose the suite's table"), {tr("Tables (%1)").arg(getTablePatterns())}, [this](const Path& table) {
            const std::string name = proximate(table, context_.document.getPath().parent_path()).generic_string();
            context_.document.edit(tr("Choose the table"),
                                   [&](YamlNode& root) { root.set("table", YamlNode::makeScalar(name)); });
            context_.session.setTableOverride({});
        });
}

void FileController::requireSuiteFile(const Callback& callback) {
    if (context_.document.hasFile()) {
        callback();
    } else {
        askQuestion(&window_, tr("History is kept beside the suite, so the suite has to be saved first."),
                    {{tr("Save…"), [this, callback] { saveAs(callback); }}});
    }
}

void FileController::promptForDelivery() {
    requireSuiteFile([this] {
        promptForFile(tr("Check a new delivery"), {tr("Tables (%1)").arg(getTablePatterns())},
                      [this](const Path& table) { checkDelivery(table); });
    });
}

void FileController::checkDelivery(const Path& table) {
    requireSuiteFile([this, table] {
        const auto check = [this, table] { context_.session.setTableOverride(table, true); };
        const Suite& suite = context_.document.getSuite();
        suite.params.empty() && suite.lookups.empty() ? check() : promptForValues(check);
    });
}

void FileController::promptForValues(const Callback& callback) {
    auto* dialog = new DeliveryDialog(context_.document, &window_);
    if (callback) connect(dialog, &QDialog::accepted, this, callback);
    dialog->open();
}

void FileController::recordRun() {
    requireSuiteFile([this] { context_.session.recordRun(); });
}

QStringList FileController::getRecentFiles() {
    return QSettings().value("recent").toStringList();
}

void FileController::addRecentFile(const Path& path) {
    constexpr int maxCount = 8;
    QStringList paths =
        QStringList(toQString(isAddress(path) ? path.string() : absolute(path).string())) + getRecentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, maxCount));
    emit recentFilesChanged();
}

void FileController::showDraftNotices() {
    for (const DraftRecovery::Draft& draft : DraftRecovery::findOrphanedDrafts()) {
        const auto restore = [this, draft] {
            confirmClose([this, draft] {
                if (tryOrShowError([&] { recovery_.restore(draft); })) notices_.removeNotice(draft.file);
            });
        };
        const auto discard = [this, file = draft.file] {
            QFile::remove(file);
            notices_.removeNotice(file);
        };
        notices_.postNotice({tr("Rowgate ended with unsaved work on %1.").arg(getDisplayName(draft.path)),
                             StatusColor::Warning,
                             {{tr("Restore it"), restore}, {tr("Discard it"), discard}},
                             draft.file});
    }
}

void FileController::onFilesPolled(bool isChanged) {
    if (std::exchange(isChangeReported_, isChanged) == isChanged) return;
    notices_.removeNotice("suite");
    if (!isChanged) return;
    const auto reload = [this] {
        if (tryOrShowError([&] { context_.document.reload(); })) notices_.removeNotice("suite");
    };
    notices_.postNotice({tr("%1 was changed by another program. A reload can be undone.")
                             .arg(getDisplayName(context_.document.getPath())),
                         StatusColor::Warning,
                         {{tr("Reload it"), reload}},
                         "suite"});
}

}  // namespace rowgate::ui
