#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QUrl>
#include <algorithm>

#include "model/base/platform.h"
#include "ui/common/text.h"
#include "ui/dialogs/suggest_dialog.h"
#include "ui/window/languages.h"
#include "ui/window/start_page.h"

namespace rowgate::ui {

namespace {

Theme loadThemeSetting() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::Dark)));
}

QString getDroppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

}  // namespace

void initializeApplication() {
    platform::ignoreWriteSignals();
    platform::setMmapThreshold();
    qAddPostRoutine(BackgroundJob::joinOrphanedThreads);
    QApplication::setOrganizationName("rowgate");
    QApplication::setApplicationName("designer");
    QApplication::setDesktopFileName("rowgate-designer");
    QApplication::setApplicationVersion(ROWGATE_VERSION);
    QApplication::setWindowIcon(loadIcon("rowgate"));
    applyTheme(loadThemeSetting());
    applyLanguage(loadLanguageSetting());
}

MainWindow::MainWindow() : toolBar_(addToolBar(tr("Commands"))) {
    auto* start = new StartPage(files_);
    pages_->addWidget(start);
    pages_->addWidget(view_);
    QBoxLayout* layout = createVBox({notices_, pages_});
    layout->setSpacing(0);
    layout->setStretch(1, 1);
    setCentralWidget(wrapLayout(layout));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    statusBar()->setSizeGripEnabled(false);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRunMenu();
    addHelpMenu();

    connect(start, &StartPage::tourRequested, &tour_, &Tour::start);
    connect(&view_->getBanner(), &VerdictBanner::tableRequested, &files_, &FileController::promptForTable);
    connect(&view_->getBanner(), &VerdictBanner::valuesRequested, this, [this] { files_.promptForValues(); });
    connect(&tour_, &Tour::exportRequested, this, [this] { outputs_.exportRun(); });
    connect(&context_, &EditorContext::statusMessagePosted, this,
            [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(&context_.document, &Document::changed, this, &MainWindow::refresh);
    for (const auto signal : {&Corrections::changed, &Corrections::saved})
        connect(&context_.session.getCorrections(), signal, this, &MainWindow::refresh);
    connect(&context_.session, &Session::stateChanged, this, &MainWindow::refresh);
    connect(&context_.findings, &FindingCache::changed, this, &MainWindow::refresh);
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        const QSize preferredSize(1500, 920);
        resize(preferredSize.boundedTo(screen()->availableSize() * 0.92));
        if (size() != preferredSize) setWindowState(Qt::WindowMaximized);
    }
    refresh();
    start->setFocus();
}

MainWindow::~MainWindow() {
    // Panes and dialogs reference `context_`, so destroy them first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    context_.document.blockSignals(true);
    delete takeCentralWidget();
}

QAction* MainWindow::createCommand(const QString& iconName, const QString& text, const QKeySequence& shortcut,
                                   const std::function<void()>& action, std::function<bool()> isEnabled) {
    QAction* result = createAction(this, iconName, text, shortcut, action);
    if (isEnabled) enableConditions_.emplace_back(result, std::move(isEnabled));
    return result;
}

void MainWindow::addFileMenu() {
    const auto isOpen = [this] { return context_.document.isOpen(); };
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* open = createCommand("open", tr("&Open…"), QKeySequence::Open, [this] { files_.promptToOpen(); });
    QAction* save = createCommand("save", tr("&Save suite"), QKeySequence::Save, [this] { files_.save(); }, isOpen);
    menu->addActions(
        {open, createCommand({}, tr("Open a &database table…"), {}, [this] { files_.promptForDatabase(); }),
         createCommand({}, tr("Open a directory of &Parquet parts…"), {}, [this] { files_.promptForDirectory(); })});
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    const auto updateRecent = [this, recent] {
        recent->clear();
        for (const QString& name : FileController::getRecentFiles())
            recent->addAction(
                escapeMnemonics(name), this, [this, name] { files_.open(toPath(name)); }, Qt::QueuedConnection);
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&files_, &FileController::recentFilesChanged, this, updateRecent);
    updateRecent();
    QMenu* examples = menu->addMenu(tr("Open an e&xample"));
    for (const Example& example : Example::getAll())
        examples->addAction(example.title, this, [this, example] { files_.openExample(example); });
    menu->addSeparator();
    menu->addActions(
        {save,
         createCommand(
             {}, tr("Save suite &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { files_.saveAs(); }, isOpen),
         createCommand("table", tr("Choose the suite's &table…"), {}, [this] { files_.promptForTable(); }, isOpen)});
    menu->addSeparator();
    menu->addActions(
        {createCommand({}, tr("&Import another tool's rules…"), {}, [this] { interop_.promptToImport(); }),
         createCommand({}, tr("&Export the suite to another tool…"), {}, [this] { interop_.exportSuite(); }, isOpen)});
    menu->addSeparator();
    menu->addAction(createCommand({}, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));
    toolBar_->addActions({open, save});
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = context_.document.getUndoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = context_.document.getUndoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(loadIcon("undo"));
    redo->setIcon(loadIcon("redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addMenu(view_->getTestList().getAddMenu());
    menu->addActions(view_->getTestList().getActions());
    toolBar_->addSeparator();
    toolBar_->addActions({undo, redo});
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(view_->getTablePane().getActions());
    for (QAction* action : menu->actions())
        enableConditions_.emplace_back(action, [this] { return context_.session.getTable() != nullptr; });
    menu->addSeparator();
    menu->addAction(createCommand(
        {}, tr("N&ext pane"), Qt::Key_F6, [this] { view_->focusNextPane(); },
        [this] { return context_.document.isOpen(); }));
    menu->addAction(createCommand(
        {}, tr("F&indings"), Qt::CTRL | Qt::Key_I, [this] { view_->showPage(MainView::Page::Findings); },
        [this] { return context_.document.isOpen(); }));
    QAction* maskAction = menu->addAction(tr("&Hide sensitive values"), Qt::CTRL | Qt::Key_H, &context_.session,
                                          &Session::setMaskingEnabled);
    maskAction->setCheckable(true);
    maskAction->setChecked(context_.session.isMaskingEnabled());
    addLanguageMenu(menu);
    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& [theme, name] :
         {std::pair(Theme::System, tr("As the &system")), {Theme::Light, tr("&Light")}, {Theme::Dark, tr("&Dark")}}) {
        QAction* action = group->addAction(themes->addAction(name, this, [selected = theme] {
            QSettings().setValue("theme", static_cast<int>(selected));
            applyTheme(selected);
        }));
        action->setCheckable(true);
        action->setChecked(theme == loadThemeSetting());
    }
}

void MainWindow::addLanguageMenu(QMenu* view) {
    QMenu* menu = view->addMenu(tr("Lan&guage"));
    auto* group = new QActionGroup(this);
    for (const Language& language : Language::getAll()) {
        QAction* action = group->addAction(menu->addAction(toQString(language.nativeName), this, [this, &language] {
            saveLanguageSetting(language);
            const ScopedLanguage languageScope(&language);
            notices_->postNotice(
                {toQString(Message::tr("Restart Rowgate to use this language. The translations are model-made.")),
                 StatusColor::Accent,
                 {},
                 "language"});
        }));
        action->setCheckable(true);
        action->setChecked(&language == &loadLanguageSetting());
    }
}

void MainWindow::addRunMenu() {
    Session& session = context_.session;
    const auto isValid = [this] { return context_.document.isOpen() && context_.document.getErrors().empty(); };
    const auto hasVerdict = [&session] { return session.getRun() && !session.isProvisional(); };
    QAction* suggest = createCommand(
        "suggest", tr("&Suggest tests…"), Qt::CTRL | Qt::Key_T, [this] { (new SuggestDialog(context_, this))->open(); },
        [&session, isValid] { return session.getTable() && session.getErrors().empty() && isValid(); });
    QAction* run = createCommand(
        "run", tr("&Run"), Qt::Key_F5, [&session] { session.rerun(); },
        [&session] { return !session.getTablePath().empty(); });
    QAction* delivery = createCommand(
        "delivery", tr("Check a new &delivery…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this] { files_.promptForDelivery(); },
        [this, isValid] { return isValid() || context_.document.hasMissingValues(); });
    QAction* save =
        createCommand("export", tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { outputs_.exportRun(); }, hasVerdict);
    QAction* recheck = createCommand(
        "remedy", tr("Rec&heck…"), Qt::CTRL | Qt::Key_R, [this] { outputs_.promptForRecheck(); }, hasVerdict);
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    menu->addActions({suggest, run,
                      createCommand(
                          {}, tr("&Cancel the run"), Qt::CTRL | Qt::Key_Period,
                          [this] {
                              context_.findings.cancelSearch();
                              context_.session.cancel();
                          },
                          [this] { return context_.session.getProgress() != nullptr || context_.findings.isBusy(); })});
    menu->addSeparator();
    menu->addActions({createCommand(
                          {}, tr("Rec&ord this run"), {}, [this] { files_.recordRun(); }, hasVerdict),
                      delivery,
                      createCommand(
                          {}, tr("&Values for this delivery…"), {}, [this] { files_.promptForValues(); },
                          [this] { return context_.document.isOpen(); }),
                      createCommand(
                          {}, tr("&Back to the suite's own table"), {}, [&session] { session.setTableOverride({}); },
                          [&session] { return !session.getTableOverride().empty(); })});
    menu->addSeparator();
    menu->addActions(
        {save, recheck,
         createCommand(
             {}, tr("&Keep accepted rows as waivers…"), {}, [this] { outputs_.promptForWaivers(); },
             [&session, hasVerdict] { return hasVerdict() && session.getRun()->result.accepted.size() > 0; }),
         createCommand(
             {}, tr("Save a &masked copy…"), {}, [this] { outputs_.saveMaskedCopy(); }, hasVerdict),
         createCommand({}, tr("Save as a &fixture…"), {}, [this] { outputs_.saveFixture(); }, hasVerdict)});
    toolBar_->addSeparator();
    toolBar_->addActions({suggest, run, delivery, save, recheck});
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Guided demo"), &tour_, &Tour::start);
    menu->addAction(tr("&About Rowgate"), this, [this] {
        QMessageBox::about(this, tr("About Rowgate"),
                           tr("Rowgate %1 designs and runs tests of tables.\nIt is free software under the GNU GPL, "
                              "version 3 or later, and uses Qt and QCustomPlot.")
                               .arg(ROWGATE_VERSION));
    });
}

void MainWindow::refresh() {
    const Document& document = context_.document;
    for (const auto& [action, isEnabled] : enableConditions_) action->setEnabled(isEnabled());
    toolBar_->setVisible(document.isOpen());
    if (document.isOpen() && pages_->currentWidget() != view_) {
        pages_->setCurrentWidget(view_);
        view_->setFocus();
    }
    const QString name = toSingleLine(document.getPath().filename().string()).replace("[*]", "[*][*]");
    setWindowTitle(!document.isOpen()
                       ? "Rowgate[*]"
                       : (document.hasFile() ? tr("%1[*] – Rowgate") : tr("%1 (new)[*] – Rowgate")).arg(name));
    setWindowModified(document.isModified() || context_.session.getCorrections().hasUnsavedEdits());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitPendingEdit();
    if ((context_.document.isModified() || context_.session.getCorrections().hasUnsavedEdits()) && !isCloseConfirmed_) {
        event->ignore();
        files_.confirmClose([this] {
            isCloseConfirmed_ = true;
            close();
        });
        return;
    }
    files_.discardDraft();
    QSettings().setValue("layout/window", saveGeometry());
    if (context_.document.isOpen()) view_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (getDroppedFile(event).isEmpty()) return;
    // Never accept `MoveAction`, because the sender would then delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.openDropped(toPath(getDroppedFile(event)));
}

}  // namespace rowgate::ui
