#pragma once

#include <QAbstractTableModel>
#include <QTableView>
#include <QWidget>

#include "model/suite/parameter.h"
#include "ui/session/editor_context.h"

namespace rowgate::ui {

/// One row per schema column, with its main parameters.
class SchemaModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    explicit SchemaModel(EditorContext& context);

    /// Returns null for the read-only Notes column.
    [[nodiscard]] const Parameter* getParameter(int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rowCount_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void syncWithDocument();
    [[nodiscard]] QVariant getNotesData(std::size_t column, int role) const;

    EditorContext& context_;
    Parameters parameters_;
    int rowCount_ = 0;
};

class SchemaTable final : public QWidget {
    Q_OBJECT
public:
    explicit SchemaTable(EditorContext& context);

private:
    void addColumn();
    void removeColumn();

    EditorContext& context_;
    SchemaModel model_;
    QTableView* view_ = new QTableView;
};

}  // namespace rowgate::ui
