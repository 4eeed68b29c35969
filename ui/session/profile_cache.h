#pragma once

#include <QObject>

#include "ui/session/session.h"

namespace rowgate::ui {

/// Profiles each column with the suite's cell format: the first rows, then all rows. GUI thread.
class ProfileCache : public QObject {
    Q_OBJECT

public:
    ProfileCache(const Document& document, const Session& session);

    /// Null until computed. The profile of a masked column has only counts.
    [[nodiscard]] std::shared_ptr<const ColumnProfile> getByPosition(std::size_t position) const;
    [[nodiscard]] std::shared_ptr<const ColumnProfile> getByColumn(std::size_t column) const;
    /// One entry, possibly null, per schema column. Only for model functions that mask their own output.
    [[nodiscard]] std::vector<std::shared_ptr<const ColumnProfile>> listUnmaskedProfiles() const;
    [[nodiscard]] bool isComplete(std::size_t position) const;
    [[nodiscard]] bool areAllComplete() const;
    [[nodiscard]] const Progress* getProgress() const { return fullJob_.getProgress(); }

signals:
    void changed();

private:
    enum class Coverage : std::uint8_t { None, FirstRows, AllRows };

    struct Entry {
        std::string cacheKey;
        Coverage coverage = Coverage::None;
        std::shared_ptr<const ColumnProfile> profile;
    };

    void syncWithDocument();
    void computeMissing();

    const Document& document_;
    const Session& session_;
    std::vector<Entry> entries_;
    BackgroundJob sampleJob_;
    BackgroundJob fullJob_{BackgroundJob::Priority::Idle};
};

}  // namespace rowgate::ui
