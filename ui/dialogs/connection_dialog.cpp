#include "ui/dialogs/connection_dialog.h"

#include <QPushButton>
#include <QUrl>
#include <functional>

#include "model/source/source.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace rowgate::ui {

ConnectionDialog::ConnectionDialog(QWidget* parent) : QDialog(parent), status_(createLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open a database table"));
    kind_->addItems({"PostgreSQL", "ODBC"});
    kind_->setAccessibleName(tr("Kind"));
    fields_->setContentsMargins({});
    fields_->addRow(tr("Kind"), kind_);
    host_ = addField(tr("Host"), "localhost");
    port_ = addField(tr("Port"), "5432");
    database_ = addField(tr("Database"));
    dataSource_ = addField(tr("Data source"), tr("Its name, or Driver={…};Server=…"));
    user_ = addField(tr("User"));
    password_ = addField(tr("Password"), tr("Kept until Rowgate is closed, and never saved"));
    password_->setEchoMode(QLineEdit::Password);
    options_ = addField(tr("Options"), tr("Such as %1").arg("sslmode=require"));
    host_->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 48);

    auto* connectButton = new QPushButton(tr("Connect"));
    connectButton->setAutoDefault(false);
    filter_->setPlaceholderText(tr("Find a table"));
    filter_->setAccessibleName(tr("Find a table"));
    tables_->setAccessibleName(tr("Tables"));
    tables_->setFixedHeight(fontMetrics().lineSpacing() * 10);
    tables_->setUniformItemSizes(true);
    query_->setPlaceholderText(tr("Or a query: SELECT …"));
    query_->setAccessibleName(tr("Query"));
    layOutDialog(this,
                 {wrapLayout(fields_), wrapLayout(createHBox({connectButton, filter_})), tables_, query_, status_},
                 tr("Open"));
    setStatus(tr("Rowgate only reads, and changes nothing in the database."));
    updateFields();

    connect(kind_, &QComboBox::currentIndexChanged, this, &ConnectionDialog::updateFields);
    connect(connectButton, &QPushButton::clicked, this, &ConnectionDialog::listTables);
    connect(tables_, &QListWidget::itemDoubleClicked, this, &ConnectionDialog::accept);
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& part) {
        for (int index = 0; index < tables_->count(); ++index)
            tables_->item(index)->setHidden(!tables_->item(index)->text().contains(part, Qt::CaseInsensitive));
    });
}

QLineEdit* ConnectionDialog::addField(const QString& label, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    field->setPlaceholderText(placeholder);
    fields_->addRow(label, field);
    // Changing a connection field invalidates the table list.
    connect(field, &QLineEdit::textChanged, this, [this] { showTables({}); });
    return field;
}

void ConnectionDialog::updateFields() {
    const bool isOdbc = kind_->currentIndex() == 1;
    for (QLineEdit* field : {host_, port_, database_, options_}) fields_->setRowVisible(field, !isOdbc);
    fields_->setRowVisible(dataSource_, isOdbc);
    showTables({});
}

void ConnectionDialog::setStatus(const QString& text) {
    status_->setText(text);
}

Address ConnectionDialog::buildAddress() const {
    const auto getText = [](const QLineEdit* field) { return field->text().trimmed(); };
    const auto formatPart = [&](const QString& prefix, const QLineEdit* field, const QString& suffix = {}) {
        return getText(field).isEmpty() ? QString() : prefix + QUrl::toPercentEncoding(getText(field)) + suffix;
    };
    QString text = "postgresql://" + formatPart("", user_, "@") + formatPart("", host_) + formatPart(":", port_) +
                   formatPart("/", database_) + (getText(options_).isEmpty() ? "" : "?" + getText(options_));
    if (kind_->currentIndex() == 1) {
        text = (getText(dataSource_).contains('=') ? "odbc:" : "odbc:DSN=") + getText(dataSource_);
        if (!getText(user_).isEmpty()) text += (text.endsWith(';') ? "UID=" : ";UID=") + getText(user_);
    }
    Address address = Address::parse(toPath(text));
    address.setPassword(password_->text().toStdString());
    return address;
}

void ConnectionDialog::showTables(const std::vector<std::string>& names) {
    listJob_.discard();
    tables_->clear();
    filter_->clear();
    for (const std::string& name : names)
        (new QListWidgetItem(toSingleLine(name), tables_))->setData(Qt::UserRole, toQString(name));
}

void ConnectionDialog::listTables() {
    const Result<Address> address = tryInvoke([this] { return buildAddress(); });
    setStatus(address ? tr("Connecting…") : toQString(address.error()));
    if (!address) return;
    listJob_.start([address = *address](Progress& progress) { return listServerTables(address, progress); },
                   [this](const Result<std::vector<std::string>>& names) {
                       showTables(names.value_or(std::vector<std::string>()));
                       setStatus(!names           ? toQString(names.error())
                                 : names->empty() ? tr("This database has no visible tables.")
                                                  : tr("Choose a table."));
                   });
}

void ConnectionDialog::accept() {
    const QString query = query_->text().trimmed();
    const QListWidgetItem* table = tables_->selectedItems().value(0);
    const Result<Address> address = tryInvoke([this] { return buildAddress(); });
    if (!address || (table == nullptr && query.isEmpty())) {
        listTables();
        return;
    }
    QDialog::accept();
    emit tableSelected(
        query.isEmpty() ? address->server + "#" + table->data(Qt::UserRole).toString().toStdString() : address->server,
        query);
}

void askForPassword(QWidget* parent, const Address& address, const std::function<void()>& callback) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ConnectionDialog::tr("Password"));
    auto* field = new QLineEdit;
    field->setEchoMode(QLineEdit::Password);
    field->setAccessibleName(ConnectionDialog::tr("Password"));
    field->setPlaceholderText(ConnectionDialog::tr("Kept until Rowgate is closed, and never saved"));
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance('n') * 52);
    layOutDialog(dialog, {createLabel(toQString(address.server)), field}, ConnectionDialog::tr("Connect"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        address.setPassword(field->text().toStdString());
        callback();
    });
    dialog->open();
}

}  // namespace rowgate::ui
