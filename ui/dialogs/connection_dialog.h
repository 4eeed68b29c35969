#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <functional>

#include "model/source/address.h"
#include "ui/common/background_job.h"

namespace rowgate::ui {

/// Connects to a database and lists its tables. The password is kept only in memory, never in an address.
class ConnectionDialog final : public QDialog {
    Q_OBJECT
public:
    explicit ConnectionDialog(QWidget* parent);
    void accept() override;

signals:
    /// If `query` is not empty, `address` has no table name.
    void tableSelected(const Path& address, const QString& query);

private:
    QLineEdit* addField(const QString& label, const QString& placeholder = {});
    void updateFields();
    void listTables();
    void showTables(const std::vector<std::string>& names);
    void setStatus(const QString& text);
    /// Throws if a field other than the password field contains a password.
    [[nodiscard]] Address buildAddress() const;

    QFormLayout* fields_ = new QFormLayout;
    QComboBox* kind_ = new QComboBox;
    QLineEdit* host_ = nullptr;
    QLineEdit* port_ = nullptr;
    QLineEdit* database_ = nullptr;
    QLineEdit* dataSource_ = nullptr;
    QLineEdit* user_ = nullptr;
    QLineEdit* password_ = nullptr;
    QLineEdit* options_ = nullptr;
    QLineEdit* filter_ = new QLineEdit;
    QListWidget* tables_ = new QListWidget;
    QLineEdit* query_ = new QLineEdit;
    QLabel* status_;
    BackgroundJob listJob_;
};

/// The password is kept in memory until the process exits.
void askForPassword(QWidget* parent, const Address& address, const std::function<void()>& callback);

}  // namespace rowgate::ui
