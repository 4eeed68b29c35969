#pragma once

#include <QStringList>
#include <string_view>

#include "model/base/file.h"

namespace rowgate::ui {

/// The dismissed findings of one table and its suite, stored in the user's settings. Paths and finding IDs are stored
/// only as hashes.
class Dismissals {
public:
    Dismissals() = default;

    /// A finding is dismissed if it was dismissed under any of `scopes`, each of which identifies a table or a suite.
    explicit Dismissals(const std::vector<std::string>& scopes);

    [[nodiscard]] bool contains(std::string_view findingId) const;
    void setDismissed(std::string_view findingId, bool isDismissed);

private:
    QStringList settingsKeys_;
    QStringList hashes_;
};

}  // namespace rowgate::ui
