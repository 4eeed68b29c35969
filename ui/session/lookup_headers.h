#pragma once

#include <QObject>
#include <map>

#include "ui/common/background_job.h"
#include "ui/document/document.h"

namespace rowgate::ui {

/// Caches the column names of each lookup. GUI thread.
class LookupHeaders : public QObject {
    Q_OBJECT

public:
    explicit LookupHeaders(const Document& document);

    /// Empty until they are loaded, or if the file is unreadable.
    [[nodiscard]] std::vector<std::string> getColumnNames(const std::string& lookup) const;

signals:
    void changed();

private:
    using Names = std::map<std::string, std::vector<std::string>>;

    void syncWithDocument();

    const Document& document_;
    std::string cacheKey_;
    Names names_;
    BackgroundJob readJob_;
};

}  // namespace rowgate::ui
