#pragma once

#include <QObject>
#include <QTimer>
#include <functional>

#include "model/service/fixture.h"
#include "ui/common/notice_bar.h"
#include "ui/session/draft_recovery.h"
#include "ui/session/editor_context.h"
#include "ui/window/examples.h"

namespace rowgate::ui {

/// Opens and saves files, confirming before unsaved changes are lost. Errors are posted to `notices`.
class FileController final : public QObject {
    Q_OBJECT
public:
    FileController(EditorContext& context, NoticeBar& notices, QWidget& window);

    using Callback = std::function<void()>;

    /// Opens `path` as a suite if its extension is `.yaml` or `.yml`, and otherwise as a table.
    void open(const Path& path, const Callback& callback = {});
    void openExample(const Example& example, const Callback& callback = {});
    void promptToOpen();
    void promptForDirectory();
    void promptForDatabase();

    /// If `path` is a table and a saved or modified suite is open, asks whether to use it with that suite.
    void openDropped(const Path& path);

    void save(const Callback& callback = {});
    void saveAs(const Callback& callback = {});

    /// Calls `callback` once unsaved changes have been saved or discarded.
    void confirmClose(const Callback& callback);
    void discardDraft() { recovery_.discard(); }

    void promptForTable();
    void promptForDelivery();
    void checkDelivery(const Path& table);
    void promptForValues(const Callback& callback = {});
    void recordRun();

    void promptForFile(const QString& title, const QStringList& filters,
                       const std::function<void(const Path&)>& callback);

    [[nodiscard]] static QStringList getRecentFiles();

signals:
    void recentFilesChanged();
    /// The receiver exports the corrections and then calls `callback`.
    void exportRequested(const Callback& callback);

private:
    void confirmCloseSuite(const Callback& callback);
    void requireSuiteFile(const Callback& callback);
    void writeSuite(const Path& path, const Callback& callback);
    bool tryOrShowError(const std::function<void()>& work);
    void addAsLookup(const Path& table);
    void addRecentFile(const Path& path);
    void showDraftNotices();
    void showAmbiguityNotice();
    void onFilesPolled(bool isChanged);

    EditorContext& context_;
    NoticeBar& notices_;
    QWidget& window_;
    DraftRecovery recovery_;
    QTimer pollTimer_;
    bool isChangeReported_ = false;
};

}  // namespace rowgate::ui
