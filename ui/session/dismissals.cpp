#include "ui/session/dismissals.h"

#include <QSettings>

#include "model/base/hash.h"
#include "ui/common/text.h"

namespace rowgate::ui {
namespace {

QString hashForSettings(std::string_view text) {
    return toQString(computeShortHash(text, 0));
}

}  // namespace

Dismissals::Dismissals(const std::vector<std::string>& scopes) {
    const QSettings settings;
    for (const std::string& scope : scopes) {
        settingsKeys_ << "dismissed/" + hashForSettings(scope);
        hashes_ << settings.value(settingsKeys_.back()).toStringList();
    }
}

bool Dismissals::contains(std::string_view findingId) const {
    return hashes_.contains(hashForSettings(findingId));
}

void Dismissals::setDismissed(std::string_view findingId, bool isDismissed) {
    const QString hash = hashForSettings(findingId);
    const auto update = [&](QStringList& hashes) {
        hashes.removeAll(hash);
        if (isDismissed) hashes << hash;
    };
    update(hashes_);
    QSettings settings;
    for (const QString& key : std::as_const(settingsKeys_)) {
        // Read again, because another window may have changed the list.
        QStringList stored = settings.value(key).toStringList();
        update(stored);
        stored.isEmpty() ? settings.remove(key) : settings.setValue(key, stored);
    }
}

}  // namespace rowgate::ui
