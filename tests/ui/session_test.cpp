#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <QAbstractItemModelTester>
#include <QElapsedTimer>
#include <QPointer>
#include <QTest>
#include <atomic>
#include <fstream>

#include "tests/ui/designer.h"
#include "ui/dialogs/connection_dialog.h"
#include "ui/editors/schema_table.h"

namespace rowgate::ui::test {
namespace {

TEST(BackgroundJob, DestructorDoesNotWaitForTheWorkerAndDropsItsResult) {
    std::promise<void> release;
    std::atomic<bool> hasStarted = false;
    std::atomic<bool> wasReleased = false;
    {
        BackgroundJob job;
        job.start(
            [&, released = release.get_future().share()](Progress&) {
                hasStarted = true;
                wasReleased = released.wait_for(std::chrono::seconds(10)) == std::future_status::ready;
            },
            [](const Result<void>&) { ADD_FAILURE() << "A destroyed job delivered its result."; });
        Driver::waitUntil("the worker", [&] { return hasStarted.load(); });
    }
    release.set_value();
    BackgroundJob::joinOrphanedThreads();
    EXPECT_TRUE(wasReleased);
    QApplication::processEvents();
}

TEST_F(Designer, ClosingTheConnectionDialogDoesNotWaitForTheServer) {
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    directory.getPath(".s.PGSQL.5432").string().copy(std::data(address.sun_path), sizeof address.sun_path - 1);
    const int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    int connection = -1;
    const auto closeSockets = qScopeGuard([&] {
        close(listener);
        close(connection);
    });
    ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    ASSERT_EQ(listen(listener, 1), 0);

    user.click("Open a database table…");
    const QPointer dialog = user.find<ConnectionDialog>();
    user.typeText("Host", toQString(directory.getPath().string()));
    user.typeText("Port", "5432");
    user.click("Connect");
    Driver::waitUntil("the connection", [&] { return (connection = accept(listener, nullptr, nullptr)) >= 0; });
    QElapsedTimer timer;
    timer.start();
    user.click("Cancel");
    Driver::waitUntil("the dialog's destruction", [&] { return dialog.isNull(); });
    EXPECT_LT(timer.elapsed(), 5000);  // The connection timeout is 10 seconds.
}

/// The table is a FIFO, so that opening it blocks until `writeTable`.
class SlowTable : public Designer {
protected:
    void open(Session::SampleOpener openSample) {
        ASSERT_EQ(mkfifo(directory.getPath("slow.csv").c_str(), S_IRUSR | S_IWUSR), 0);
        session.setSampleOpener(std::move(openSample));
        user.getWindow().getFileController().open(
            directory.writeSuite("table: slow.csv\nschema: {columns: [{name: id}, {name: pin, sensitive: true}]}\n"));
    }

    void writeTable() {
        std::ofstream(directory.getPath("slow.csv")) << "id,pin\nA1,11\nA2,22\nA3,33\n";
        user.waitUntilIdle();
    }

    /// Unblocks a reader that is still waiting after a failure. Read-write mode does not wait for a reader.
    void TearDown() override { const std::fstream fifo(directory.getPath("slow.csv"), std::ios::in | std::ios::out); }

    Session& session = user.getContext().session;
};

TEST_F(SlowTable, DisplaysASampleWithoutAVerdictUntilTheTableIsOpen) {
    open([path = directory.writeFile("sample.csv", "id,pin\nA1,11\n")](const Path&, const ReadOptions& options,
                                                                       Progress& progress) {
        return std::make_shared<const Table>(path, options, progress);
    });
    user.waitForLabel("slow.csv, first rows only");
    EXPECT_EQ(user.readCell(0, 0), "A1");
    EXPECT_EQ(user.readCell(0, 1), "•••");
    user.openCellMenu(0, 0);
    user.triggerMenu("Copy");
    user.getContext().document.edit(
        "Mask", [](YamlNode& root) { setInColumn(root, 0, "sensitive", YamlNode::makeScalar("true")); });
    EXPECT_EQ(user.readCell(0, 0), "•••");
    EXPECT_EQ(session.getTable(), nullptr);
    EXPECT_EQ(session.getRun(), nullptr);
    EXPECT_FALSE(session.hasVerdict());

    writeTable();
    EXPECT_FALSE(session.isSampled());
    EXPECT_EQ(user.getVisibleRows(), Rows({2, 3, 4}));
    EXPECT_EQ(session.getRun()->measurement.rowCount, 3);
}

TEST_F(SlowTable, IgnoresAFailureOfTheSample) {
    const auto wasCalled = std::make_shared<std::atomic<bool>>();
    open([wasCalled](const Path&, const ReadOptions&, Progress&) -> std::shared_ptr<const Table> {
        *wasCalled = true;
        throw ErrorListException({Message::fromText("The sample is unreadable.")});
    });
    Driver::waitUntil("the sample", [&] { return wasCalled->load(); });
    QTest::qWait(50);
    EXPECT_TRUE(session.getErrors().empty());
    writeTable();
    EXPECT_TRUE(session.hasVerdict());
}

TEST_F(Designer, CorrectionReusesIndexAndOtherColumnProfiles) {
    openSuite();
    const ProfileCache& profiles = user.getContext().profiles;
    const auto originalIndex = user.getContext().session.getIndex();
    const auto statusProfile = profiles.getByPosition(1);
    EXPECT_EQ(user.readCell(2, 2), "n/a");
    ASSERT_TRUE(user.getGrid().model()->setData(user.getGrid().model()->index(2, 2), "8"));
    user.waitUntilIdle();
    EXPECT_EQ(profiles.getByPosition(1), statusProfile);
    EXPECT_EQ(profiles.getByPosition(2)->unreadable, 0);

    user.triggerMenu("Undo");
    user.waitUntilIdle();
    EXPECT_EQ(user.getContext().session.getIndex(), originalIndex);
    EXPECT_EQ(profiles.getByPosition(1), statusProfile);
    EXPECT_EQ(profiles.getByPosition(2)->unreadable, 1);
}

TEST_F(Designer, CorrectingAMalformedRowUpdatesEveryProfile) {
    directory.writeFile("wide.csv", "id,name,city\na,Doe,Rome,Italy\nb,Roe,Oslo\n");
    user.open(directory.writeSuite("table: wide.csv\nschema: {columns: [{name: id}, {name: name}, {name: city}]}\n"));
    EXPECT_EQ(user.getContext().profiles.getByPosition(0)->valid, 1);
    EXPECT_EQ(user.readCell(0, 0), "a");
    ASSERT_TRUE(user.getGrid().model()->setData(user.getGrid().model()->index(0, 2), "Rome"));
    user.waitUntilIdle();
    EXPECT_EQ(user.getContext().profiles.getByPosition(0)->valid, 2);
}

TEST_F(Designer, ReloadsTheSuiteWhenARuleFileChanges) {
    directory.writeFile("rules.yaml", "rowgate: 1\ntests:\n  - {kind: range, column: amount, min: 0}\n");
    openSuite("include: [{file: rules.yaml}]\n");
    EXPECT_THAT(user.getVerdictDetail(), HasText("3 of 5 rows clean"));
    directory.writeFile("rules.yaml", "rowgate: 1\ntests:\n  - {kind: range, column: amount, min: -5}\n");
    Driver::waitUntil("the new verdict", [&] { return user.getVerdictDetail().contains("4 of 5 rows clean"); });
}

TEST_F(Designer, ItemModelsHaveATesterAndRejectInvalidIndexes) {
    openSuite();
    user.clickTab("Schema");
    for (QAbstractItemModel* model :
         {user.find<QAbstractItemView>("The schema's columns")->model(), user.getGrid().model()}) {
        EXPECT_NE(model->findChild<QAbstractItemModelTester*>(), nullptr);
        EXPECT_FALSE(model->data({}).isValid());
        EXPECT_FALSE(model->setData({}, "text"));
    }
}

}  // namespace
}  // namespace rowgate::ui::test
