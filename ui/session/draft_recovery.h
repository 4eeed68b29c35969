#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <functional>
#include <stop_token>

#include "ui/common/background_job.h"
#include "ui/document/document.h"
#include "ui/session/session.h"

namespace rowgate::ui {

/// Autosaves unsaved changes to the user's data directory, until they are saved or the window closes normally.
class DraftRecovery : public QObject {
    Q_OBJECT

public:
    /// Unsaved changes of a designer process that is no longer running.
    struct Draft {
        QString file;
        Path path;
        bool hasFile;
        std::string text;
        Path correctedTable;
        std::string corrections;  // In the format of `fixes.json`; empty if there are none.
    };

    DraftRecovery(Document& document, Session& session);

    static std::vector<Draft> findOrphanedDrafts();

    /// Opens `draft` and takes ownership of its file. Throws if `draft.text` is not a suite.
    void restore(const Draft& draft);

    /// Deletes this window's draft file.
    void discard();

private:
    [[nodiscard]] std::function<void(Progress&)> createSaveTask() const;

    Document& document_;
    Session& session_;
    QString file_;
    QLockFile lock_;
    QTimer saveTimer_;
    /// Makes a write that is in progress during `discard` remove its file.
    std::stop_source discardSource_;
    BackgroundJob saveJob_;
};

}  // namespace rowgate::ui
