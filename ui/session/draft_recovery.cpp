#include "ui/session/draft_recovery.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <utility>

#include "model/output/fix_files.h"
#include "ui/common/text.h"

namespace rowgate::ui {
namespace {

QDir getDraftDirectory() {
    const QDir drafts(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts");
    drafts.mkpath(".");
    QFile::setPermissions(drafts.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return drafts;
}

}  // namespace

DraftRecovery::DraftRecovery(Document& document, Session& session)
    : document_(document),
      session_(session),
      file_(getDraftDirectory().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(file_ + ".lock") {
    lock_.tryLock();
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(300);
    const auto schedule = [this] {
        if (!saveTimer_.isActive()) saveTimer_.start();
    };
    connect(&document, &Document::changed, this, schedule);
    for (const auto signal : {&Corrections::changed, &Corrections::saved})
        connect(&session.getCorrections(), signal, this, schedule);
    connect(&saveTimer_, &QTimer::timeout, this,
            [this] { saveJob_.start(createSaveTask(), [](const Result<void>&) {}); });
}

std::function<void(Progress&)> DraftRecovery::createSaveTask() const {
    const auto corrections =
        session_.getCorrections().hasUnsavedEdits() ? session_.getCorrections().getState() : nullptr;
    if (!document_.isModified() && !corrections) return [file = file_](Progress&) { QFile::remove(file); };
    const QJsonObject draft{{"path", toQString(document_.getPath().string())},
                            {"has_file", document_.hasFile()},
                            {"text", toQString(document_.getText())}};
    return [path = toPath(file_), draft, corrections, discardToken = discardSource_.get_token()](Progress&) {
        QJsonObject json = draft;
        if (corrections) {
            json["corrected_table"] = toQString(corrections->table.string());
            json["corrections"] = toQString(serializeOverlay(corrections->overlay, ""));
        }
        saveFile(path, QJsonDocument(json).toJson().toStdString());
        if (discardToken.stop_requested()) QFile::remove(path);
    };
}

std::vector<DraftRecovery::Draft> DraftRecovery::findOrphanedDrafts() {
    std::vector<Draft> drafts;
    for (const QFileInfo& entry : getDraftDirectory().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0);  // A lock is stale only when its process is gone.
        QFile file(entry.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly)) continue;
        const QJsonObject draft = QJsonDocument::fromJson(file.readAll()).object();
        drafts.push_back({entry.filePath(), toPath(draft["path"].toString()), draft["has_file"].toBool(),
                          draft["text"].toString().toStdString(), toPath(draft["corrected_table"].toString()),
                          draft["corrections"].toString().toStdString()});
    }
    return drafts;
}

void DraftRecovery::restore(const Draft& draft) {
    document_.restore(draft.path, draft.hasFile, draft.text);
    if (!draft.corrections.empty()) {
        if (draft.correctedTable != session_.getTablePath()) session_.setTableOverride(draft.correctedTable);
        session_.getCorrections().pushState(tr("Restore the corrections"),
                                            {draft.correctedTable, parseOverlay(draft.corrections, "").value()});
    }
    Progress progress;
    createSaveTask()(progress);
    QFile::remove(draft.file);
}

void DraftRecovery::discard() {
    saveTimer_.stop();
    saveJob_.discard();
    std::exchange(discardSource_, {}).request_stop();
    QFile::remove(file_);
}

}  // namespace rowgate::ui
