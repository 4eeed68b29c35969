<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>Example</name>
    <message>
        <source>Two deliveries</source>
        <translation>Hai đợt giao</translation>
    </message>
    <message>
        <source>Orders in dong</source>
        <translation>Đơn hàng tính bằng đồng</translation>
    </message>
    <message>
        <source>A messy European export</source>
        <translation>Tệp xuất lộn xộn từ châu Âu</translation>
    </message>
    <message>
        <source>Title rows, semicolons, decimal commas, day-first dates and a totals row.</source>
        <translation>Dòng tựa, dấu chấm phẩy, dấu phẩy thập phân, ngày trước tháng và dòng tổng.</translation>
    </message>
    <message>
        <source>Orders against a ledger</source>
        <translation>Đối chiếu với sổ cái</translation>
    </message>
    <message>
        <source>One week passes the gate with a few bad rows. The next is blocked.</source>
        <translation>Một tuần được qua với vài dòng lỗi. Tuần sau bị chặn ở cổng.</translation>
    </message>
    <message>
        <source>Mixed thousands separators, a duplicate id and an empty amount.</source>
        <translation>Dấu hàng nghìn lẫn lộn, một mã bị lặp và một số tiền để trống.</translation>
    </message>
    <message>
        <source>Unknown customers, whole invoices quarantined, and a wrong monthly total.</source>
        <translation>Khách hàng lạ, cả hóa đơn bị cách ly và tổng của một tháng bị sai.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Chưa có kết luận</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kết luận</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Phát hiện</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Suite %1 on %# [table|tables]</source>
        <translation>
            <numerusform>Bộ kiểm tra %1 trên %# bảng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %# [row|rows] clean</source>
        <translation>
            <numerusform>%1 trong %# dòng sạch</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lần chạy</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>Thời điểm (UTC)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>Bị cách ly</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lần chạy %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Phép kiểm</translation>
    </message>
    <message>
        <source>List a suite&apos;s runs, compare two, or accept one as the baseline</source>
        <translation>Liệt kê các lần chạy, so sánh hai lần hoặc lấy một lần làm mốc</translation>
    </message>
    <message>
        <source>The suite, a YAML file</source>
        <translation>Bộ kiểm tra, một tệp YAML</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>In kết quả dạng JSON</translation>
    </message>
    <message>
        <source>The history file; by default the one beside the suite</source>
        <translation>Tệp lịch sử; mặc định là tệp cạnh bộ kiểm tra</translation>
    </message>
    <message>
        <source>NAME=VALUE for one of the suite&apos;s params</source>
        <translation>TÊN=GIÁ TRỊ cho một tham số của bộ kiểm tra</translation>
    </message>
    <message>
        <source>Make this run the baseline, whatever its verdict</source>
        <translation>Lấy lần chạy này làm mốc, bất kể kết luận</translation>
    </message>
    <message>
        <source>The run to compare with; by default the one before</source>
        <translation>Lần chạy dùng để so; mặc định là lần liền trước</translation>
    </message>
    <message>
        <source>The run to compare; by default the latest</source>
        <translation>Lần chạy cần so; mặc định là lần mới nhất</translation>
    </message>
    <message>
        <source>No run of %1 is recorded.</source>
        <translation>Chưa ghi lần chạy nào của %1.</translation>
    </message>
    <message>
        <source>Write clean.csv with commas, LF, plain numbers and ISO dates</source>
        <translation>Ghi clean.csv với dấu phẩy, LF, số thuần và ngày ISO</translation>
    </message>
    <message>
        <source>Save quarantine.xlsx too, for the client to correct</source>
        <translation>Lưu thêm quarantine.xlsx để khách hàng sửa</translation>
    </message>
    <message>
        <source>Save a report in this HTML file</source>
        <translation>Lưu báo cáo vào tệp HTML này</translation>
    </message>
    <message>
        <source>Save the results in this file as JUnit XML</source>
        <translation>Lưu kết quả vào tệp này dạng JUnit XML</translation>
    </message>
    <message>
        <source>Neither read nor record history</source>
        <translation>Không đọc và không ghi lịch sử</translation>
    </message>
    <message>
        <source>Exit 1 for a warning too</source>
        <translation>Thoát với mã 1 cả khi chỉ có cảnh báo</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>Không nhận ra %1.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Có thể chọn: %1.</translation>
    </message>
    <message>
        <source>The suites</source>
        <translation>Các bộ kiểm tra</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>cảnh báo: %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>In phần trợ giúp này</translation>
    </message>
    <message>
        <source>The language of messages: en, de or vi</source>
        <translation>Ngôn ngữ của thông báo: en, de hoặc vi</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Cách dùng</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Đối số</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>TÙY CHỌN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>LỆNH</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>BẮT BUỘC</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Cần</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Không đi cùng</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>In phiên bản</translation>
    </message>
    <message>
        <source>Standard output cannot be written to.</source>
        <translation>Không ghi được ra đầu ra chuẩn.</translation>
    </message>
    <message>
        <source>Save a copy of a table with its sensitive columns scrambled, for demos and tests</source>
        <translation>Lưu bản sao của bảng với các cột nhạy cảm đã xáo trộn, để trình diễn và thử nghiệm</translation>
    </message>
    <message>
        <source>The table, or - for standard input; by default the one that the suite names</source>
        <translation>Bảng, hoặc - cho đầu vào chuẩn; mặc định là bảng ghi trong bộ kiểm tra</translation>
    </message>
    <message>
        <source>The CSV file to save</source>
        <translation>Tệp CSV cần lưu</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>Thay tệp đó nếu đã có</translation>
    </message>
    <message>
        <source>Scramble every column</source>
        <translation>Xáo trộn mọi cột</translation>
    </message>
    <message>
        <source>A file with a secret, so that several tables are scrambled alike</source>
        <translation>Tệp chứa khóa bí mật, để nhiều bảng được xáo trộn giống nhau</translation>
    </message>
    <message>
        <source>This file exists. Choose another name, or replace it with --force.</source>
        <translation>Tệp này đã có. Hãy chọn tên khác hoặc thay nó bằng --force.</translation>
    </message>
    <message>
        <source>A secret needs at least %1 bytes.</source>
        <translation>Khóa bí mật cần ít nhất %1 byte.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>Print a suite with its rule files, params, names and actions resolved</source>
        <translation>In bộ kiểm tra sau khi đã thế tệp quy tắc, tham số, tên và hành động</translation>
    </message>
    <message>
        <source>Compare it with this saved plan, and exit 1 if they differ</source>
        <translation>So với kế hoạch đã lưu này và thoát với mã 1 nếu khác</translation>
    </message>
    <message>
        <source>The plan is that of %1.</source>
        <translation>Kế hoạch khớp với %1.</translation>
    </message>
    <message>
        <source>The plan differs from %1:</source>
        <translation>Kế hoạch khác với %1:</translation>
    </message>
    <message>
        <source>Print a JSON Schema of suites, for a text editor</source>
        <translation>In JSON Schema của bộ kiểm tra, cho trình soạn thảo</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Dòng</translation>
    </message>
    <message numerus="yes">
        <source>[Row|Rows] %1 [has|have] too few cells or too many, or cannot be parsed.</source>
        <translation>
            <numerusform>Dòng %1 thiếu ô, thừa ô hoặc không phân tách được.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show a table&apos;s first rows as Rowgate reads them</source>
        <translation>Hiện các dòng đầu của bảng như Rowgate đọc được</translation>
    </message>
    <message>
        <source>The table, or - for standard input</source>
        <translation>Bảng, hoặc - cho đầu vào chuẩn</translation>
    </message>
    <message>
        <source>Print the rows as JSON</source>
        <translation>In các dòng dạng JSON</translation>
    </message>
    <message>
        <source>How many rows: 20 by default, 0 for all</source>
        <translation>Số dòng: mặc định 20, 0 là tất cả</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Biểu đồ tần suất</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Describe each column of a whole table</source>
        <translation>Mô tả từng cột của cả bảng</translation>
    </message>
    <message>
        <source>Print the profile as JSON</source>
        <translation>In hồ sơ dạng JSON</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# [row|rows]</source>
        <translation>
            <numerusform>%1: %# dòng</numerusform>
        </translation>
    </message>
    <message>
        <source>The table&apos;s encoding if it is not UTF-8, such as windows-1252</source>
        <translation>Bảng mã của bảng nếu không phải UTF-8, ví dụ windows-1252</translation>
    </message>
    <message>
        <source>The row that holds the header, or 0 for none</source>
        <translation>Dòng chứa tiêu đề, hoặc 0 nếu không có</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet or a database&apos;s table, by name or number</source>
        <translation>Trang của sổ tính hoặc bảng của cơ sở dữ liệu, theo tên hoặc số</translation>
    </message>
    <message>
        <source>--delimiter: %1 is not a separator. Give one punctuation mark, tab, space or none.</source>
        <translation>--delimiter: %1 không phải dấu phân cách. Hãy cho một dấu câu, tab, space hoặc none.</translation>
    </message>
    <message>
        <source>The table that it came from; by default the one that the suite names</source>
        <translation>Bảng gốc của tệp đó; mặc định là bảng ghi trong bộ kiểm tra</translation>
    </message>
    <message>
        <source>The returned file&apos;s encoding if it is not UTF-8</source>
        <translation>Bảng mã của tệp gửi lại nếu không phải UTF-8</translation>
    </message>
    <message>
        <source>Keep the accepted rows in the suite as waivers until this day</source>
        <translation>Giữ các dòng được chấp nhận làm miễn trừ trong bộ kiểm tra đến ngày này</translation>
    </message>
    <message>
        <source>The reason for those waivers, where the client gave none</source>
        <translation>Lý do của các miễn trừ đó, khi khách hàng không nêu</translation>
    </message>
    <message>
        <source>Accepted by the client</source>
        <translation>Khách hàng đã chấp nhận</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Ô</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Đã gửi</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Nhận lại</translation>
    </message>
    <message>
        <source>First rows: %1.</source>
        <translation>Các dòng đầu: %1.</translation>
    </message>
    <message numerus="yes">
        <source>[Row|Rows]: %1.</source>
        <translation>
            <numerusform>Dòng: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suite %1 on %2</source>
        <translation>Bộ kiểm tra %1 trên %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Hành động</translation>
    </message>
    <message>
        <source>An earlier file was edited, and is kept as %1.</source>
        <translation>Một tệp cũ đã bị sửa và được giữ lại với tên %1.</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Câu hỏi: %1</translation>
    </message>
    <message>
        <source>%1: %2 needs a name, = and a value.</source>
        <translation>%1: %2 cần có tên, dấu = và giá trị.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 được nêu hai lần.</translation>
    </message>
    <message>
        <source>NAME=TABLE in place of the file that the suite names</source>
        <translation>TÊN=BẢNG thay cho tệp ghi trong bộ kiểm tra</translation>
    </message>
    <message>
        <source>Run only the schema and the tests with this tag</source>
        <translation>Chỉ chạy lược đồ và các phép kiểm có nhãn này</translation>
    </message>
    <message>
        <source>Leave out the tests with this tag</source>
        <translation>Bỏ qua các phép kiểm có nhãn này</translation>
    </message>
    <message>
        <source>bronze, silver or gold, in place of the suite&apos;s tier</source>
        <translation>bronze, silver hoặc gold, thay cho cấp của bộ kiểm tra</translation>
    </message>
    <message>
        <source>The suite names no table. Give one after it, or add table: to it.</source>
        <translation>Bộ kiểm tra không nêu bảng nào. Hãy cho bảng ở phía sau hoặc thêm table: vào đó.</translation>
    </message>
    <message>
        <source>Doubt: %1</source>
        <translation>Nghi vấn: %1</translation>
    </message>
    <message>
        <source>Notice: %1</source>
        <translation>Lưu ý: %1</translation>
    </message>
    <message>
        <source>First save a new fixture from this table</source>
        <translation>Trước hết lưu một mẫu thử mới từ bảng này</translation>
    </message>
    <message>
        <source>The table as a whole.</source>
        <translation>Toàn bộ bảng.</translation>
    </message>
    <message>
        <source>A fixture has its own params, lookups and day. These options go with --add.</source>
        <translation>Mẫu thử có tham số, bảng tra và ngày riêng. Các tùy chọn này đi cùng --add.</translation>
    </message>
    <message>
        <source>There is no fixture here. Save one from the designer, or with --add TABLE.</source>
        <translation>Ở đây không có mẫu thử. Hãy lưu từ trình thiết kế hoặc bằng --add BẢNG.</translation>
    </message>
    <message>
        <source>No fixture has an error for: %1.</source>
        <translation>Không mẫu thử nào có lỗi cho: %1.</translation>
    </message>
    <message>
        <source>It looks like the table&apos;s key: its values hardly ever repeat.</source>
        <translation>Có vẻ là khóa của bảng: các giá trị hầu như không lặp.</translation>
    </message>
    <message>
        <source>Left out, as rare or misspelt: %1.</source>
        <translation>Bỏ ra vì hiếm hoặc viết sai: %1.</translation>
    </message>
    <message>
        <source>No row fails it now.</source>
        <translation>Hiện không dòng nào vi phạm.</translation>
    </message>
    <message numerus="yes">
        <source>It would warn of %# [row|rows].</source>
        <translation>
            <numerusform>Sẽ cảnh báo %# dòng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two dates nearly always come in this order.</source>
        <translation>Hai ngày này hầu như luôn theo thứ tự đó.</translation>
    </message>
    <message>
        <source>Add {%1} or {%2}.</source>
        <translation>Hãy thêm {%1} hoặc {%2}.</translation>
    </message>
    <message>
        <source>Every value is %1.</source>
        <translation>Mọi giá trị đều là %1.</translation>
    </message>
    <message>
        <source>It looks personal, so its values are masked in reports.</source>
        <translation>Có vẻ là dữ liệu cá nhân, nên giá trị được che trong báo cáo.</translation>
    </message>
    <message>
        <source>%1 is the renamed %2</source>
        <translation>%1 là tên mới của %2</translation>
    </message>
    <message>
        <source>Make %1 optional</source>
        <translation>Cho %1 là tùy chọn</translation>
    </message>
    <message>
        <source>Add %1 to the schema</source>
        <translation>Thêm %1 vào lược đồ</translation>
    </message>
    <message>
        <source>Use decimal comma</source>
        <translation>Dùng dấu phẩy thập phân</translation>
    </message>
    <message>
        <source>Read with %1</source>
        <translation>Đọc với %1</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Cho phép %1</translation>
    </message>
    <message>
        <source>Treat %1 as empty</source>
        <translation>Coi %1 là trống</translation>
    </message>
    <message>
        <source>Allow empty cells</source>
        <translation>Cho phép ô trống</translation>
    </message>
    <message>
        <source>Cannot be used: %1.</source>
        <translation>Không dùng được: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>Không đủ bộ nhớ. Hãy đóng các chương trình khác rồi thử lại.</translation>
    </message>
    <message>
        <source>Cannot write here: %1. Check the free space and the permissions.</source>
        <translation>Không ghi được ở đây: %1. Hãy xem dung lượng trống và quyền.</translation>
    </message>
    <message>
        <source>Cannot read this file: %1. Check its name and its permissions.</source>
        <translation>Không đọc được tệp này: %1. Hãy xem lại tên và quyền.</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Đã hủy. Không tệp nào bị thay đổi.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Đang đọc</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Đang kiểm</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Đang lưu</translation>
    </message>
    <message>
        <source>A query must be one statement.</source>
        <translation>Truy vấn phải là một câu lệnh duy nhất.</translation>
    </message>
    <message>
        <source>A query takes no ? or :name. Declare the value under params, and write ${name}.</source>
        <translation>Truy vấn không nhận ? hay :name. Hãy khai báo giá trị trong params và viết ${name}.</translation>
    </message>
    <message>
        <source>A query must be a SELECT.</source>
        <translation>Truy vấn phải là câu SELECT.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 và %2 mục nữa</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Có phải ý bạn là %1?</translation>
    </message>
    <message>
        <source>The expression is nested too deeply. Split it into several tests.</source>
        <translation>Biểu thức lồng quá sâu. Hãy tách thành nhiều phép kiểm.</translation>
    </message>
    <message>
        <source>%1 has no type, so it is text, where %2 is needed. Give it a type in the schema.</source>
        <translation>%1 chưa có kiểu nên là văn bản, trong khi cần %2. Hãy đặt kiểu cho cột trong lược đồ.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Phần này</translation>
    </message>
    <message>
        <source>%1 is %2, where %3 is needed.</source>
        <translation>%1 là %2, trong khi cần %3.</translation>
    </message>
    <message>
        <source>%1 has no type, and as text 9 is more than 100. Give it a type in the schema.</source>
        <translation>%1 chưa có kiểu, mà theo văn bản thì 9 lớn hơn 100. Hãy đặt kiểu cho cột trong lược đồ.</translation>
    </message>
    <message>
        <source>An empty cell is unknown, and equals nothing. Write IS NULL or IS NOT NULL.</source>
        <translation>Ô trống là chưa biết và không bằng gì cả. Hãy viết IS NULL hoặc IS NOT NULL.</translation>
    </message>
    <message>
        <source>a comparison or another true-or-false value</source>
        <translation>một phép so sánh hoặc giá trị đúng/sai khác</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>Hãy viết là %1.</translation>
    </message>
    <message>
        <source>Times of day cannot be subtracted. Compare them, or use HOUR and MINUTE.</source>
        <translation>Không trừ được giờ trong ngày. Hãy so sánh, hoặc dùng HOUR và MINUTE.</translation>
    </message>
    <message>
        <source>must be</source>
        <translation>phải bằng</translation>
    </message>
    <message>
        <source>must not be</source>
        <translation>phải khác</translation>
    </message>
    <message>
        <source>must be above</source>
        <translation>phải lớn hơn</translation>
    </message>
    <message>
        <source>must be at least</source>
        <translation>phải ít nhất là</translation>
    </message>
    <message>
        <source>must be below</source>
        <translation>phải nhỏ hơn</translation>
    </message>
    <message>
        <source>must be at most</source>
        <translation>phải nhiều nhất là</translation>
    </message>
    <message>
        <source>must be one of</source>
        <translation>phải thuộc</translation>
    </message>
    <message>
        <source>must be none of</source>
        <translation>không được thuộc</translation>
    </message>
    <message>
        <source>must contain</source>
        <translation>phải chứa</translation>
    </message>
    <message>
        <source>must start with</source>
        <translation>phải bắt đầu bằng</translation>
    </message>
    <message>
        <source>must end with</source>
        <translation>phải kết thúc bằng</translation>
    </message>
    <message>
        <source>must be empty</source>
        <translation>phải trống</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>không được trống</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 hoặc %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 và %2</translation>
    </message>
    <message>
        <source>is</source>
        <translation>là</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>khác</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>lớn hơn</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ít nhất là</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>nhỏ hơn</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>nhiều nhất là</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>thuộc</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>không thuộc</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>chứa</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>bắt đầu bằng</translation>
    </message>
    <message>
        <source>ends with</source>
        <translation>kết thúc bằng</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>trống</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>không trống</translation>
    </message>
    <message>
        <source>If %1, %2</source>
        <translation>Nếu %1 thì %2</translation>
    </message>
    <message>
        <source>The pattern must be text in single quotes.</source>
        <translation>Mẫu phải là văn bản trong dấu nháy đơn.</translation>
    </message>
    <message>
        <source>%1 does not belong here. Join conditions with AND or OR, and put a column name that has spaces in [brackets].</source>
        <translation>%1 không đúng chỗ. Hãy nối các điều kiện bằng AND hoặc OR, và đặt tên cột có dấu cách trong [ngoặc vuông].</translation>
    </message>
    <message>
        <source>This is never closed: %1 is missing.</source>
        <translation>Chỗ này chưa được đóng: thiếu %1.</translation>
    </message>
    <message>
        <source>%1 is missing here.</source>
        <translation>Ở đây thiếu %1.</translation>
    </message>
    <message>
        <source>IN, BETWEEN or LIKE is missing here.</source>
        <translation>Ở đây thiếu IN, BETWEEN hoặc LIKE.</translation>
    </message>
    <message>
        <source>NULL, TRUE or FALSE is missing here. To compare values, use =.</source>
        <translation>Ở đây thiếu NULL, TRUE hoặc FALSE. Để so sánh giá trị, hãy dùng =.</translation>
    </message>
    <message>
        <source>The expression ends too early: a column or a value is missing.</source>
        <translation>Biểu thức kết thúc quá sớm: thiếu một cột hoặc giá trị.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write one as 1250.5, and a column name that starts with a digit in [brackets].</source>
        <translation>%1 không phải số. Hãy viết số như 1250.5, và đặt tên cột bắt đầu bằng chữ số trong [ngoặc vuông].</translation>
    </message>
    <message>
        <source>A column or a value is missing before %1.</source>
        <translation>Thiếu một cột hoặc giá trị trước %1.</translation>
    </message>
    <message>
        <source>Text goes in single quotes: &apos;%1&apos;.</source>
        <translation>Văn bản phải nằm trong dấu nháy đơn: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Không có hàm %1.</translation>
    </message>
    <message>
        <source>The schema has no column %1.</source>
        <translation>Lược đồ không có cột %1.</translation>
    </message>
    <message>
        <source>remove</source>
        <comment>decision</comment>
        <translation>loại bỏ</translation>
    </message>
    <message>
        <source>accept</source>
        <comment>decision</comment>
        <translation>chấp nhận</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of this file are both for row %3, and they differ. Keep one.</source>
        <translation>Dòng %1 và %2 của tệp này cùng ứng với dòng %3 nhưng khác nhau. Hãy giữ một dòng.</translation>
    </message>
    <message>
        <source>These rows of the returned file were not sent, and are not added to the table: %1.</source>
        <translation>Các dòng này trong tệp gửi lại chưa từng được gửi đi và không được thêm vào bảng: %1.</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 ở dòng %2</translation>
    </message>
    <message>
        <source>This is not a quarantine file: it needs the columns _row and _check.</source>
        <translation>Đây không phải tệp cách ly: cần có cột _row và _check.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>mới</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>tệ hơn</translation>
    </message>
    <message>
        <source>no longer checked</source>
        <translation>không còn kiểm</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>đã sửa</translation>
    </message>
    <message>
        <source>better</source>
        <translation>tốt hơn</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>như cũ</translation>
    </message>
    <message>
        <source>not in the suite</source>
        <translation>không có trong bộ kiểm tra</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %# [row|rows] (%2)</source>
        <translation>
            <numerusform>%1 trong %# dòng (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used. Move this file away, name another with --history, or run with --no-history.</source>
        <translation>Không dùng được lịch sử. Hãy chuyển tệp này đi, nêu tệp khác bằng --history, hoặc chạy với --no-history.</translation>
    </message>
    <message>
        <source>This database is not a Rowgate history.</source>
        <translation>Cơ sở dữ liệu này không phải lịch sử của Rowgate.</translation>
    </message>
    <message>
        <source>A newer Rowgate wrote this history.</source>
        <translation>Lịch sử này do một bản Rowgate mới hơn ghi.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Tệp bị hỏng.</translation>
    </message>
    <message>
        <source>after a recheck</source>
        <translation>sau khi kiểm lại</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>đã chấp nhận</translation>
    </message>
    <message>
        <source>The suite %1 has no run %2 here.</source>
        <translation>Ở đây bộ kiểm tra %1 không có lần chạy %2.</translation>
    </message>
    <message>
        <source>Expected and not found: %1.</source>
        <translation>Mong đợi nhưng không thấy: %1.</translation>
    </message>
    <message>
        <source>Found and not expected: %1.</source>
        <translation>Thấy nhưng không mong đợi: %1.</translation>
    </message>
    <message>
        <source>The suite has no such test.</source>
        <translation>Bộ kiểm tra không có phép kiểm này.</translation>
    </message>
    <message>
        <source>The verdict is %1, and should be %2.</source>
        <translation>Kết luận là %1, lẽ ra phải là %2.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file.</source>
        <translation>%1 không thể là tên tệp.</translation>
    </message>
    <message>
        <source>There is a fixture of this name already.</source>
        <translation>Đã có mẫu thử mang tên này.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .html. For a PDF, use the designer or print the page from a browser.</source>
        <translation>Tên báo cáo phải kết thúc bằng .html. Để có PDF, hãy dùng trình thiết kế hoặc in trang từ trình duyệt.</translation>
    </message>
    <message>
        <source>The same content was checked before, on %1 as %2 (run %3). It may have been delivered twice.</source>
        <translation>Nội dung này đã được kiểm ngày %1 với tên %2 (lần chạy %3). Có thể nó đã được giao hai lần.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again as a workbook or as CSV UTF-8, or name its encoding with --fixed-encoding, such as windows-1252.</source>
        <translation>Đây không phải văn bản UTF-8. Hãy lưu lại thành sổ tính hoặc CSV UTF-8, hoặc nêu bảng mã bằng --fixed-encoding, ví dụ windows-1252.</translation>
    </message>
    <message>
        <source>By its _check, this file came from another table than %1, or from another version of it. If it is from an earlier recheck, put that one&apos;s %2 beside it.</source>
        <translation>Theo _check, tệp này đến từ bảng khác %1 hoặc từ phiên bản khác của bảng đó. Nếu nó từ lần kiểm lại trước, hãy đặt %2 của lần ấy bên cạnh.</translation>
    </message>
    <message>
        <source>Of the quarantined rows: %1 fixed, %2 accepted, %3 removed, %4 still failing, %5 not returned.</source>
        <translation>Trong các dòng bị cách ly: %1 đã sửa, %2 được chấp nhận, %3 bị loại bỏ, %4 vẫn lỗi, %5 không được gửi lại.</translation>
    </message>
    <message numerus="yes">
        <source>%# other [row fails|rows fail] now.</source>
        <translation>
            <numerusform>Nay có thêm %# dòng khác không đạt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>No column is marked sensitive, so nothing would be masked. Mark some, or mask all.</source>
        <translation>Chưa cột nào được đánh dấu nhạy cảm, nên sẽ không có gì được che. Hãy đánh dấu vài cột hoặc che tất cả.</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Tính đầy đủ</translation>
    </message>
    <message>
        <source>Is everything there?</source>
        <translation>Mọi thứ có đủ không?</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>Tính hợp lệ</translation>
    </message>
    <message>
        <source>Is each value of the right kind?</source>
        <translation>Mỗi giá trị có đúng loại không?</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Tính nhất quán</translation>
    </message>
    <message>
        <source>Do values and rows agree with each other?</source>
        <translation>Các giá trị và dòng có khớp nhau không?</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Tính chính xác</translation>
    </message>
    <message>
        <source>Do the figures match a reference?</source>
        <translation>Số liệu có khớp với nguồn đối chiếu không?</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Chất lượng</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Failing rows by test</source>
        <translation>Dòng lỗi theo phép kiểm</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Những gì đã phát hiện</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Tests that found nothing</source>
        <translation>Các phép kiểm không thấy lỗi</translation>
    </message>
    <message numerus="yes">
        <source>%# [waiver|waivers] of “%1” until %2: %3</source>
        <translation>
            <numerusform>%# miễn trừ cho “%1” đến %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Dấu vân tay</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Bộ kiểm tra</translation>
    </message>
    <message>
        <source>Checked as of</source>
        <translation>Kiểm tại thời điểm</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Chương trình</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Những gì đã được kiểm</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>chưa được kiểm</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] affected (%1).</source>
        <translation>
            <numerusform>%# dòng bị ảnh hưởng (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Dòng %1</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Xu hướng</translation>
    </message>
    <message>
        <source>No earlier delivery is recorded.</source>
        <translation>Chưa ghi đợt giao nào trước đó.</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Đợt giao</translation>
    </message>
    <message>
        <source>Data quality report: %1</source>
        <translation>Báo cáo chất lượng dữ liệu: %1</translation>
    </message>
    <message>
        <source>The table has too many columns for a workbook. Use the CSV file.</source>
        <translation>Bảng có quá nhiều cột đối với sổ tính. Hãy dùng tệp CSV.</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Cách ly</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tóm tắt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Việc cần làm</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Quyết định</translation>
    </message>
    <message>
        <source>If a row should go, write remove under _decision. If it is right as it is, write accept, a colon and why.</source>
        <translation>Nếu cần bỏ một dòng, hãy ghi loại bỏ ở cột _decision. Nếu dòng vốn đúng, hãy ghi chấp nhận, dấu hai chấm và lý do.</translation>
    </message>
    <message>
        <source>Send it back</source>
        <translation>Gửi lại</translation>
    </message>
    <message>
        <source>You may sort, filter and delete rows. Leave _row and _check as they are.</source>
        <translation>Bạn có thể sắp xếp, lọc và xóa dòng. Hãy giữ nguyên _row và _check.</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Dòng lỗi</translation>
    </message>
    <message>
        <source>about %1 (estimated)</source>
        <translation>khoảng %1 (ước tính)</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Hợp lệ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Không đọc được</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Khác nhau</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Độ dài</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Khoảng</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 đến %2</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Trung vị</translation>
    </message>
    <message>
        <source>Middle 50%</source>
        <translation>50% ở giữa</translation>
    </message>
    <message>
        <source>Middle 90%</source>
        <translation>90% ở giữa</translation>
    </message>
    <message>
        <source>Unreadable values</source>
        <translation>Giá trị không đọc được</translation>
    </message>
    <message>
        <source>Top values</source>
        <translation>Giá trị hay gặp</translation>
    </message>
    <message>
        <source>Top sampled values</source>
        <translation>Hay gặp trong mẫu</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Dạng</translation>
    </message>
    <message>
        <source>Lookup %1: %2</source>
        <translation>Bảng tra %1: %2</translation>
    </message>
    <message>
        <source>A lookup has a read section of its own.</source>
        <translation>Bảng tra có mục read riêng.</translation>
    </message>
    <message>
        <source>The table has more than one column %1.</source>
        <translation>Bảng có nhiều hơn một cột %1.</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>Bảng không có cột %1.</translation>
    </message>
    <message>
        <source>Lookup %1: %2 is %3 there, and is compared with %4.</source>
        <translation>Bảng tra %1: ở đó %2 là %3 nhưng được so với %4.</translation>
    </message>
    <message>
        <source>Row %1 of %2 is malformed, so the query would not see it.</source>
        <translation>Dòng %1 của %2 sai cấu trúc, nên truy vấn sẽ không thấy nó.</translation>
    </message>
    <message>
        <source>In %1, %2 has an empty cell, and NOT IN a list with one is never true. Add IS NOT NULL, or use NOT EXISTS.</source>
        <translation>Trong %1, %2 có ô trống, và NOT IN với danh sách như vậy không bao giờ đúng. Hãy thêm IS NOT NULL hoặc dùng NOT EXISTS.</translation>
    </message>
    <message>
        <source>The query failed. The cause is not shown, as it reads a sensitive column.</source>
        <translation>Truy vấn bị lỗi. Nguyên nhân không được hiện vì nó đọc cột nhạy cảm.</translation>
    </message>
    <message>
        <source>A lookup has a column _row. Name the columns of the result, in place of *.</source>
        <translation>Một bảng tra có cột _row. Hãy nêu các cột của kết quả thay cho *.</translation>
    </message>
    <message>
        <source>%1 (see row %2)</source>
        <translation>%1 (xem dòng %2)</translation>
    </message>
    <message>
        <source>%1: found %2.</source>
        <translation>%1: gặp %2.</translation>
    </message>
    <message>
        <source>%1: %2 is also in row %3.</source>
        <translation>%1: %2 cũng có ở dòng %3.</translation>
    </message>
    <message>
        <source>%1: found %2 after row %3.</source>
        <translation>%1: gặp %2 sau dòng %3.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>ô trống</translation>
    </message>
    <message>
        <source>%1 (unreadable)</source>
        <translation>%1 (không đọc được)</translation>
    </message>
    <message>
        <source>The row should have %1 cells, and has %2.</source>
        <translation>Dòng phải có %1 ô nhưng có %2.</translation>
    </message>
    <message>
        <source>The row is not a valid JSON object, or has a key twice.</source>
        <translation>Dòng không phải đối tượng JSON hợp lệ, hoặc có khóa bị lặp.</translation>
    </message>
    <message>
        <source>A quote opens a cell and is not closed before a separator or the line&apos;s end.</source>
        <translation>Dấu nháy mở một ô nhưng không được đóng trước dấu phân cách hoặc cuối dòng.</translation>
    </message>
    <message>
        <source>is labelled as a total</source>
        <translation>được ghi là dòng tổng</translation>
    </message>
    <message>
        <source>has the sum of the rows above in %1</source>
        <translation>chứa tổng các dòng phía trên ở %1</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Bỏ dòng đó</translation>
    </message>
    <message>
        <source>It is data</source>
        <translation>Đó là dữ liệu</translation>
    </message>
    <message numerus="yes">
        <source>The text column %1 has %# [cell|cells] with a spreadsheet error or no saved result, first in row %2. Have [it|them] corrected, or list the error under null_values.</source>
        <translation>
            <numerusform>Cột văn bản %1 có %# ô bị lỗi bảng tính hoặc không lưu kết quả, đầu tiên ở dòng %2. Hãy cho sửa, hoặc ghi lỗi đó vào null_values.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells hold line breaks</source>
        <translation>Ô có xuống dòng</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>không đạt</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>trống</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>chưa kiểm</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>đạt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 bị loại bỏ</translation>
    </message>
    <message>
        <source>Its tags leave it out of this run.</source>
        <translation>Nhãn của nó khiến nó bị bỏ qua trong lần chạy này.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Phép kiểm đang tắt.</translation>
    </message>
    <message>
        <source>Row %1 is malformed, so its group is not known for sure. Have it corrected.</source>
        <translation>Dòng %1 sai cấu trúc nên không biết chắc nhóm của nó. Hãy cho sửa dòng đó.</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>%1 được chấp nhận</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 được miễn trừ</translation>
    </message>
    <message>
        <source>The forbidden column %1 is present.</source>
        <translation>Có cột bị cấm %1.</translation>
    </message>
    <message>
        <source>The table has %1 columns named %2; choose one with position.</source>
        <translation>Bảng có %1 cột tên %2; hãy chọn một cột bằng position.</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Thiếu cột %1.</translation>
    </message>
    <message>
        <source>The column %1 is missing; if %2 is the same, list it under aliases.</source>
        <translation>Thiếu cột %1; nếu %2 chính là cột đó, hãy ghi vào aliases.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %# [column|columns] that the schema does not: %1.</source>
        <translation>
            <numerusform>Bảng có %# cột không có trong lược đồ: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %# [column|columns].</source>
        <translation>
            <numerusform>Bảng có %# cột.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row fails, of %1 checked.</source>
        <translation>Không dòng nào lỗi trong %1 dòng đã kiểm.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] of %1 [fails|fail] (%2); the threshold is %3.</source>
        <translation>
            <numerusform>%# trong %1 dòng không đạt (%2); ngưỡng là %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %# [row|rows] the key is empty or unreadable.</source>
        <translation>
            <numerusform>Ở %# dòng, khóa bị trống hoặc không đọc được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] that [stops|stop] the delivery failed: %1.</source>
        <translation>
            <numerusform>%# phép kiểm có quyền chặn đợt giao không đạt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] could not be evaluated: %1.</source>
        <translation>
            <numerusform>%# phép kiểm không đánh giá được: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>More rows are quarantined than the gate allows.</source>
        <translation>Số dòng bị cách ly vượt mức cổng cho phép.</translation>
    </message>
    <message>
        <source>No clean row is left.</source>
        <translation>Không còn dòng sạch nào.</translation>
    </message>
    <message numerus="yes">
        <source>%# [test|tests] failed: %1.</source>
        <translation>
            <numerusform>%# phép kiểm không đạt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows are quarantined, within each test&apos;s threshold.</source>
        <translation>Có dòng bị cách ly, nhưng trong ngưỡng của từng phép kiểm.</translation>
    </message>
    <message>
        <source>%1, %2 quarantined (%3; the gate allows %4)</source>
        <translation>%1, %2 bị cách ly (%3; cổng cho phép %4)</translation>
    </message>
    <message>
        <source>%1, %2 quarantined (%3)</source>
        <translation>%1, %2 bị cách ly (%3)</translation>
    </message>
    <message>
        <source>%1 quarantined: %2 of %3</source>
        <translation>%1 bị cách ly: %2 trong %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %# [row|rows] of unknown value</source>
        <translation>
            <numerusform>%1, và %# dòng không rõ giá trị</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>bỏ qua</translation>
    </message>
    <message>
        <source>tolerated</source>
        <translation>trong ngưỡng</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>chặn</translation>
    </message>
    <message>
        <source>error</source>
        <translation>lỗi</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Đạt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bị chặn</translation>
    </message>
    <message>
        <source>The fixes were made to another version of this table.</source>
        <translation>Các chỗ sửa được làm trên phiên bản khác của bảng này.</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of %1. Check its separator and line ends, or its keys.</source>
        <translation>Bảng có nhiều cột hơn giới hạn %1. Hãy xem dấu phân cách và dấu kết dòng, hoặc các khóa.</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %1 MB. Check that the file is a table with a row on each line.</source>
        <translation>Dòng này dài hơn giới hạn %1 MB. Hãy xem tệp có phải là bảng với mỗi bản ghi một dòng không.</translation>
    </message>
    <message>
        <source>The table has more rows than the limit of %1. Split it.</source>
        <translation>Bảng có nhiều dòng hơn giới hạn %1. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>A cell in column %1 is longer than the limit of %2 MB.</source>
        <translation>Một ô ở cột %1 dài hơn giới hạn %2 MB.</translation>
    </message>
    <message>
        <source>The file has several tables. Name one with read.sheet or --sheet.</source>
        <translation>Tệp có nhiều bảng. Hãy nêu một bảng bằng read.sheet hoặc --sheet.</translation>
    </message>
    <message>
        <source>The file has no sheet or table %1. Correct read.sheet or --sheet.</source>
        <translation>Tệp không có trang hay bảng %1. Hãy sửa read.sheet hoặc --sheet.</translation>
    </message>
    <message>
        <source>Check the file, and read.query if there is one.</source>
        <translation>Hãy xem lại tệp, và read.query nếu có.</translation>
    </message>
    <message>
        <source>The database has no table.</source>
        <translation>Cơ sở dữ liệu không có bảng nào.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON lồng sâu hơn giới hạn %1 cấp.</translation>
    </message>
    <message>
        <source>No row of this file is a JSON object with keys. A table is one array of objects, or an object on each line.</source>
        <translation>Không dòng nào của tệp là đối tượng JSON có khóa. Bảng phải là một mảng đối tượng, hoặc mỗi dòng một đối tượng.</translation>
    </message>
    <message>
        <source>The workbook is damaged or incomplete. Ask for it again, or open it in a spreadsheet and save it as .xlsx.</source>
        <translation>Sổ tính bị hỏng hoặc thiếu. Hãy xin lại, hoặc mở bằng bảng tính và lưu thành .xlsx.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file. Open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>Đây là tệp OpenDocument. Hãy mở bằng bảng tính và lưu thành .xlsx hoặc CSV.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>Đây là sổ tính nhị phân (.xlsb). Hãy mở bằng bảng tính và lưu thành .xlsx hoặc CSV.</translation>
    </message>
    <message>
        <source>The sheet %1 was read. The workbook has these: %2.</source>
        <translation>Đã đọc trang %1. Sổ tính có các trang: %2.</translation>
    </message>
    <message>
        <source>The sheet %1 is empty. Name another with read.sheet or --sheet; the workbook has these: %2.</source>
        <translation>Trang %1 trống. Hãy nêu trang khác bằng read.sheet hoặc --sheet; sổ tính có: %2.</translation>
    </message>
    <message>
        <source>This is not %1 text. If it is a table in another encoding, such as utf-16le, name that with read.encoding or --encoding.</source>
        <translation>Đây không phải văn bản %1. Nếu là bảng dùng bảng mã khác, ví dụ utf-16le, hãy nêu bằng read.encoding hoặc --encoding.</translation>
    </message>
    <message>
        <source>The first line names the separator, %1. It is not a row.</source>
        <translation>Hàng đầu tiên nêu dấu phân cách, %1. Đó không phải dòng dữ liệu.</translation>
    </message>
    <message numerus="yes">
        <source>The header is in row %1; the %# [row|rows] above it [is|are] not checked.</source>
        <translation>
            <numerusform>Tiêu đề ở dòng %1; %# dòng phía trên không được kiểm.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not data</source>
        <translation>Không phải dữ liệu</translation>
    </message>
    <message>
        <source>Rows end with a separator; the empty cell after it is not a column.</source>
        <translation>Các dòng kết thúc bằng dấu phân cách; ô trống sau đó không phải cột.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header. Correct read.header_row or --header-row.</source>
        <translation>Dòng %1 trống nên không thể là tiêu đề. Hãy sửa read.header_row hoặc --header-row.</translation>
    </message>
    <message>
        <source>The file is empty: it has no header and no rows. Ask for it again.</source>
        <translation>Tệp trống: không có tiêu đề và không có dòng nào. Hãy xin lại tệp.</translation>
    </message>
    <message>
        <source>A quote in the header is not closed before a separator. Correct it, or set read.delimiter or read.quote.</source>
        <translation>Một dấu nháy trong tiêu đề không được đóng trước dấu phân cách. Hãy sửa, hoặc đặt read.delimiter hay read.quote.</translation>
    </message>
    <message>
        <source>The separator is %1.</source>
        <translation>Dấu phân cách là %1.</translation>
    </message>
    <message>
        <source>Lines end with a carriage return alone.</source>
        <translation>Các dòng chỉ kết thúc bằng ký tự CR.</translation>
    </message>
    <message>
        <source>This line is not %1 text. Name the file&apos;s encoding with read.encoding or --encoding, such as windows-1252, or save it again as CSV UTF-8.</source>
        <translation>Dòng này không phải văn bản %1. Hãy nêu bảng mã bằng read.encoding hoặc --encoding, ví dụ windows-1252, hoặc lưu lại thành CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Use a name such as windows-1252 or utf-16le.</source>
        <translation>Không nhận ra bảng mã %1. Hãy dùng tên như windows-1252 hoặc utf-16le.</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one that is locked with a password. Open it in a spreadsheet and save it as .xlsx or CSV, without a password.</source>
        <translation>Đây là sổ tính .xls cũ hoặc có mật khẩu. Hãy mở bằng bảng tính và lưu thành .xlsx hoặc CSV, không đặt mật khẩu.</translation>
    </message>
    <message>
        <source>The table changed after it was opened. Wait until it is complete, then run again.</source>
        <translation>Bảng đã thay đổi sau khi mở. Hãy đợi bảng hoàn tất rồi chạy lại.</translation>
    </message>
    <message numerus="yes">
        <source>The last %# [row is|rows are] not checked, from row %1 on, as read.skip_last_rows says.</source>
        <translation>
            <numerusform>%# dòng cuối, từ dòng %1, không được kiểm theo read.skip_last_rows.</numerusform>
        </translation>
    </message>
    <message>
        <source>the previous delivery</source>
        <translation>đợt giao trước</translation>
    </message>
    <message>
        <source>the median of the last %1 deliveries</source>
        <translation>trung vị của %1 đợt giao gần nhất</translation>
    </message>
    <message>
        <source>%1 is not among the suite&apos;s lookups.</source>
        <translation>%1 không có trong mục lookups của bộ kiểm tra.</translation>
    </message>
    <message>
        <source>Name its file under lookups.</source>
        <translation>Hãy nêu tệp của nó trong mục lookups.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %# [column|columns], one for each of this table&apos;s.</source>
        <translation>
            <numerusform>Cần %# cột, mỗi cột ứng với một cột của bảng này.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Mô tả</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Run this test</source>
        <translation>Chạy phép kiểm này</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>When it fails</source>
        <translation>Khi không đạt</translation>
    </message>
    <message>
        <source>Only warn</source>
        <translation>Chỉ cảnh báo</translation>
    </message>
    <message>
        <source>Stop the delivery</source>
        <translation>Chặn đợt giao</translation>
    </message>
    <message>
        <source>Failing rows allowed</source>
        <translation>Dòng lỗi cho phép</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Chỉ các dòng có</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>đúng %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>ít nhất %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>nhiều nhất %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>từ %1 đến %2</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Tổng</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Trung bình</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Độ lệch chuẩn</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Số lượng</translation>
    </message>
    <message>
        <source>Count of distinct values</source>
        <translation>Số giá trị khác nhau</translation>
    </message>
    <message>
        <source>the count of rows</source>
        <translation>số dòng</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>tổng của %1</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>trung bình của %1</translation>
    </message>
    <message>
        <source>the least %1</source>
        <translation>giá trị nhỏ nhất của %1</translation>
    </message>
    <message>
        <source>the greatest %1</source>
        <translation>giá trị lớn nhất của %1</translation>
    </message>
    <message>
        <source>the median of %1</source>
        <translation>trung vị của %1</translation>
    </message>
    <message>
        <source>the standard deviation of %1</source>
        <translation>độ lệch chuẩn của %1</translation>
    </message>
    <message>
        <source>the count of %1</source>
        <translation>số giá trị của %1</translation>
    </message>
    <message>
        <source>the count of distinct %1</source>
        <translation>số giá trị khác nhau của %1</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>không có số liệu</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 so với %2</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%1 so với %2 (%3)</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 có %2</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Kết quả là %1.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Thiếu %1.</translation>
    </message>
    <message>
        <source>%1 needs a number type in the schema.</source>
        <translation>%1 cần có kiểu số trong lược đồ.</translation>
    </message>
    <message>
        <source>It needs equals_table.</source>
        <translation>Cần có equals_table.</translation>
    </message>
    <message>
        <source>Dates and times take only min and max.</source>
        <translation>Ngày và giờ chỉ dùng được min và max.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 trong %2</translation>
    </message>
    <message>
        <source>Overall, %1 must be %2</source>
        <translation>Tính chung, %1 phải là %2</translation>
    </message>
    <message>
        <source>For each %3, %1 must be %2</source>
        <translation>Với mỗi %3, %1 phải là %2</translation>
    </message>
    <message>
        <source>%1, give or take %2</source>
        <translation>%1, sai số %2</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Đúng bằng</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Ít nhất</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Nhiều nhất</translation>
    </message>
    <message>
        <source>Or as in the table</source>
        <translation>Hoặc theo bảng</translation>
    </message>
    <message>
        <source>Its column</source>
        <translation>Cột của bảng đó</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Dung sai</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Với mỗi</translation>
    </message>
    <message>
        <source>Its groups, if named otherwise</source>
        <translation>Nhóm của bảng đó, nếu khác tên</translation>
    </message>
    <message>
        <source>%1% of the cells are empty; the baseline is %2%.</source>
        <translation>%1% số ô bị trống; mốc là %2%.</translation>
    </message>
    <message>
        <source>The mean is %1; the baseline is %2.</source>
        <translation>Trung bình là %1; mốc là %2.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>chưa biết</translation>
    </message>
    <message>
        <source>The distribution has moved by %1%.</source>
        <translation>Phân bố đã dịch %1%.</translation>
    </message>
    <message>
        <source>There is no baseline yet.</source>
        <translation>Chưa có mốc.</translation>
    </message>
    <message>
        <source>Write previous, or a median such as median 7.</source>
        <translation>Hãy viết previous, hoặc trung vị như median 7.</translation>
    </message>
    <message>
        <source>Dates and times move with every delivery. Use an aggregate for their min or max.</source>
        <translation>Ngày và giờ dịch theo mỗi đợt giao. Hãy dùng aggregate cho min hoặc max của chúng.</translation>
    </message>
    <message>
        <source>empty share within %1</source>
        <translation>tỷ lệ trống trong %1</translation>
    </message>
    <message>
        <source>mean within %1</source>
        <translation>trung bình trong %1</translation>
    </message>
    <message>
        <source>distribution within %1</source>
        <translation>phân bố trong %1</translation>
    </message>
    <message>
        <source>%1 must stay close to %2: %3</source>
        <translation>%1 phải gần với %2: %3</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Biến động của cột</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>So với</translation>
    </message>
    <message>
        <source>%1 must be true</source>
        <translation>%1 phải đúng</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Điều kiện</translation>
    </message>
    <message>
        <source>Must be true</source>
        <translation>Phải đúng</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>Địa chỉ email</translation>
    </message>
    <message>
        <source>%1 must be an email address</source>
        <translation>%1 phải là địa chỉ email</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Địa chỉ web</translation>
    </message>
    <message>
        <source>%1 must be a web address</source>
        <translation>%1 phải là địa chỉ web</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>%1 must be a UUID</source>
        <translation>%1 phải là UUID</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>Số điện thoại</translation>
    </message>
    <message>
        <source>%1 must be a phone number</source>
        <translation>%1 phải là số điện thoại</translation>
    </message>
    <message>
        <source>IBAN</source>
        <translation>IBAN</translation>
    </message>
    <message>
        <source>%1 must be an IBAN</source>
        <translation>%1 phải là IBAN</translation>
    </message>
    <message>
        <source>Country code: DE</source>
        <translation>Mã quốc gia: DE</translation>
    </message>
    <message>
        <source>%1 must be a two-letter country code</source>
        <translation>%1 phải là mã quốc gia hai chữ cái</translation>
    </message>
    <message>
        <source>Country code: DEU</source>
        <translation>Mã quốc gia: DEU</translation>
    </message>
    <message>
        <source>%1 must be a three-letter country code</source>
        <translation>%1 phải là mã quốc gia ba chữ cái</translation>
    </message>
    <message>
        <source>Currency code: EUR</source>
        <translation>Mã tiền tệ: EUR</translation>
    </message>
    <message>
        <source>%1 must be a currency code</source>
        <translation>%1 phải là mã tiền tệ</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>%1 must be JSON</source>
        <translation>%1 phải là JSON</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>A known format</source>
        <translation>Định dạng thông dụng</translation>
    </message>
    <message>
        <source>%1 must have %2 characters</source>
        <translation>%1 phải có %2 ký tự</translation>
    </message>
    <message>
        <source>%1 must not be empty</source>
        <translation>%1 không được trống</translation>
    </message>
    <message>
        <source>Not empty</source>
        <translation>Không trống</translation>
    </message>
    <message>
        <source>%1 must rise from row to row</source>
        <translation>%1 phải tăng qua từng dòng</translation>
    </message>
    <message>
        <source>%1 must fall from row to row</source>
        <translation>%1 phải giảm qua từng dòng</translation>
    </message>
    <message>
        <source>%1 must never fall from row to row</source>
        <translation>%1 không được giảm qua các dòng</translation>
    </message>
    <message>
        <source>%1 must never rise from row to row</source>
        <translation>%1 không được tăng qua các dòng</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Theo thứ tự</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Chiều</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Tăng dần</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Giảm dần</translation>
    </message>
    <message>
        <source>Neighbours must differ</source>
        <translation>Hai dòng liền kề phải khác nhau</translation>
    </message>
    <message>
        <source>%1 must match %2</source>
        <translation>%1 phải khớp %2</translation>
    </message>
    <message>
        <source>%1 is text, and as text 9 is more than 100. Give it a number type in the schema.</source>
        <translation>%1 là văn bản, mà theo văn bản thì 9 lớn hơn 100. Hãy đặt kiểu số cho cột trong lược đồ.</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>lớn hơn %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>nhỏ hơn %1</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 phải là %2</translation>
    </message>
    <message>
        <source>Within a range</source>
        <translation>Trong một khoảng</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Lớn hơn</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Nhỏ hơn</translation>
    </message>
    <message>
        <source>%1 must be in %2 (%3)</source>
        <translation>%1 phải có trong %2 (%3)</translation>
    </message>
    <message>
        <source>%1 must be in %2 (%3), with %4 filled</source>
        <translation>%1 phải có trong %2 (%3), với %4 được điền</translation>
    </message>
    <message>
        <source>Found in another table</source>
        <translation>Có trong bảng khác</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Bảng khác</translation>
    </message>
    <message>
        <source>Its key, in the same order</source>
        <translation>Khóa của bảng đó, theo cùng thứ tự</translation>
    </message>
    <message>
        <source>Its columns that must be filled</source>
        <translation>Các cột của bảng đó phải được điền</translation>
    </message>
    <message>
        <source>Pass a key that has an empty part</source>
        <translation>Cho qua khóa có phần trống</translation>
    </message>
    <message>
        <source>The table must have %1 rows</source>
        <translation>Bảng phải có %1 dòng</translation>
    </message>
    <message>
        <source>The table must have as many rows as %1</source>
        <translation>Bảng phải có số dòng bằng %1</translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows].</source>
        <translation>
            <numerusform>Bảng có %# dòng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], and %1 has %2.</source>
        <translation>
            <numerusform>Bảng có %# dòng, còn %1 có %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row count</source>
        <translation>Số dòng</translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], as the baseline does.</source>
        <translation>
            <numerusform>Bảng có %# dòng, bằng với mốc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], %1 more than the baseline of %2 (%3).</source>
        <translation>
            <numerusform>Bảng có %# dòng, nhiều hơn mốc %2 là %1 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %# [row|rows], %1 fewer than the baseline of %2 (%3).</source>
        <translation>
            <numerusform>Bảng có %# dòng, ít hơn mốc %2 là %1 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>fall more than %1</source>
        <translation>giảm quá %1</translation>
    </message>
    <message>
        <source>rise more than %1</source>
        <translation>tăng quá %1</translation>
    </message>
    <message>
        <source>The row count must not %1 from %2</source>
        <translation>Số dòng không được %1 so với %2</translation>
    </message>
    <message>
        <source>Row-number drift</source>
        <translation>Biến động số dòng</translation>
    </message>
    <message>
        <source>May fall by</source>
        <translation>Được giảm</translation>
    </message>
    <message>
        <source>May rise by</source>
        <translation>Được tăng</translation>
    </message>
    <message>
        <source>Only %1 has: %2.</source>
        <translation>Chỉ %1 có: %2.</translation>
    </message>
    <message>
        <source>Only this table has: %1.</source>
        <translation>Chỉ bảng này có: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Both have the same %# [column|columns].</source>
        <translation>
            <numerusform>Cả hai có cùng %# cột.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns and their types must be those of %1</source>
        <translation>Các cột và kiểu phải giống %1</translation>
    </message>
    <message>
        <source>Same columns as another table</source>
        <translation>Cùng cột với bảng khác</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 phải là một trong %2</translation>
    </message>
    <message>
        <source>%1 must not be %2</source>
        <translation>%1 không được là %2</translation>
    </message>
    <message>
        <source>%1 must not be any of %2</source>
        <translation>%1 không được thuộc %2</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Các giá trị</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>Không phân biệt hoa thường</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>Thuộc danh sách</translation>
    </message>
    <message>
        <source>None of a list</source>
        <translation>Ngoài danh sách</translation>
    </message>
    <message>
        <source>The query must find nothing: %1</source>
        <translation>Truy vấn không được tìm thấy gì: %1</translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>Truy vấn SQL</translation>
    </message>
    <message>
        <source>Rows that should not exist</source>
        <translation>Các dòng không được tồn tại</translation>
    </message>
    <message>
        <source>%1 must be unique</source>
        <translation>%1 phải là duy nhất</translation>
    </message>
    <message>
        <source>%1 together must be unique</source>
        <translation>%1 gộp lại phải là duy nhất</translation>
    </message>
    <message>
        <source>Unique key</source>
        <translation>Khóa duy nhất</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Giữ dòng đầu</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Giữ dòng cuối</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Không giữ dòng nào</translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows]</source>
        <translation>
            <numerusform>%# dòng</numerusform>
        </translation>
    </message>
    <message>
        <source>The gate can never be reached, as it allows every row.</source>
        <translation>Không bao giờ chạm tới cổng, vì cổng cho phép mọi dòng.</translation>
    </message>
    <message>
        <source>Only malformed rows can reach the gate, as no test drops rows.</source>
        <translation>Chỉ dòng sai cấu trúc mới chạm tới cổng, vì không phép kiểm nào tách dòng.</translation>
    </message>
    <message>
        <source>As it is written, this test cannot fail.</source>
        <translation>Viết như vậy thì phép kiểm này luôn đạt.</translation>
    </message>
    <message>
        <source>As it is written, no value can pass this test.</source>
        <translation>Viết như vậy thì không giá trị nào đạt được phép kiểm này.</translation>
    </message>
    <message>
        <source>No test uses the lookup %1.</source>
        <translation>Không phép kiểm nào dùng bảng tra %1.</translation>
    </message>
    <message>
        <source>%1, unless blank</source>
        <translation>%1, trừ khi trống</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, khi %2</translation>
    </message>
    <message>
        <source>%1 must be a list, with a dash before each item.</source>
        <translation>%1 phải là danh sách, có gạch đầu dòng trước mỗi mục.</translation>
    </message>
    <message>
        <source>The schema needs at least one column.</source>
        <translation>Lược đồ cần ít nhất một cột.</translation>
    </message>
    <message>
        <source>Another column has this position.</source>
        <translation>Một cột khác đã có vị trí này.</translation>
    </message>
    <message>
        <source>The columns must match the schema</source>
        <translation>Các cột phải khớp lược đồ</translation>
    </message>
    <message>
        <source>Each row must have the header&apos;s shape</source>
        <translation>Mỗi dòng phải có cấu trúc như tiêu đề</translation>
    </message>
    <message>
        <source>The test has no kind.</source>
        <translation>Phép kiểm chưa có kind.</translation>
    </message>
    <message>
        <source>%1 is not a kind of test.</source>
        <translation>%1 không phải một loại phép kiểm.</translation>
    </message>
    <message>
        <source>%1 is a forbidden column, so no test can use it.</source>
        <translation>%1 là cột bị cấm, nên không phép kiểm nào dùng được.</translation>
    </message>
    <message>
        <source>A test of the whole table has no rows to drop. Use warn or fail.</source>
        <translation>Phép kiểm cả bảng không có dòng nào để tách. Hãy dùng warn hoặc fail.</translation>
    </message>
    <message>
        <source>Another test is already named %1.</source>
        <translation>Đã có phép kiểm khác tên là %1.</translation>
    </message>
    <message>
        <source>Give the include a prefix.</source>
        <translation>Hãy đặt prefix cho mục include.</translation>
    </message>
    <message>
        <source>Its sums would show the values of a sensitive column.</source>
        <translation>Các tổng sẽ để lộ giá trị của cột nhạy cảm.</translation>
    </message>
    <message>
        <source>Rows that share %1 must stay together</source>
        <translation>Các dòng cùng %1 phải đi cùng nhau</translation>
    </message>
    <message>
        <source>This is larger than a suite can be (%1 MB). Give the suite first and the table second.</source>
        <translation>Tệp này lớn hơn mức tối đa của bộ kiểm tra (%1 MB). Hãy nêu bộ kiểm tra trước, bảng sau.</translation>
    </message>
    <message>
        <source>This is not a suite: a suite is YAML that starts with the line rowgate: %1.</source>
        <translation>Đây không phải bộ kiểm tra: bộ kiểm tra là YAML bắt đầu bằng dòng rowgate: %1.</translation>
    </message>
    <message>
        <source>The suite is in format %1, and this Rowgate reads format %2. Use a newer Rowgate.</source>
        <translation>Bộ kiểm tra có định dạng %1, còn bản Rowgate này đọc định dạng %2. Hãy dùng bản mới hơn.</translation>
    </message>
    <message>
        <source>No test has the tag %1.</source>
        <translation>Không phép kiểm nào có nhãn %1.</translation>
    </message>
    <message numerus="yes">
        <source>%# [test is|tests are] left out of this run: %1.</source>
        <translation>
            <numerusform>%# phép kiểm bị bỏ qua trong lần chạy này: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A query could misread %1. Give a number as 1250 or 1.2500 and a date as 2026-01-31, or put the param in quotes if it is text.</source>
        <translation>Truy vấn có thể đọc sai %1. Hãy cho số như 1250 hoặc 1.2500 và ngày như 2026-01-31, hoặc đặt tham số trong dấu nháy nếu đó là văn bản.</translation>
    </message>
    <message>
        <source>%1 needs a plain name, and one value or none.</source>
        <translation>%1 cần tên đơn giản, và một giá trị hoặc để trống.</translation>
    </message>
    <message>
        <source>%1 is not among the suite&apos;s params.</source>
        <translation>%1 không có trong mục params của bộ kiểm tra.</translation>
    </message>
    <message>
        <source>%1 has no value. Give it with --set %2=VALUE.</source>
        <translation>%1 chưa có giá trị. Hãy cho bằng --set %2=GIÁ_TRỊ.</translation>
    </message>
    <message>
        <source>%1 has no value for this delivery yet.</source>
        <translation>%1 chưa có giá trị cho đợt giao này.</translation>
    </message>
    <message>
        <source>The same columns or tests stand in another order.</source>
        <translation>Vẫn các cột hoặc phép kiểm đó nhưng theo thứ tự khác.</translation>
    </message>
    <message>
        <source>Nothing uses the param %1.</source>
        <translation>Không có gì dùng tham số %1.</translation>
    </message>
    <message>
        <source>There is no rule file %1.</source>
        <translation>Không có tệp quy tắc %1.</translation>
    </message>
    <message>
        <source>These files include each other: %1.</source>
        <translation>Các tệp này gộp lẫn nhau: %1.</translation>
    </message>
    <message>
        <source>A suite can include at most %1 files.</source>
        <translation>Một bộ kiểm tra gộp được tối đa %1 tệp.</translation>
    </message>
    <message>
        <source>A list is needed, with a dash before each item.</source>
        <translation>Cần một danh sách, có gạch đầu dòng trước mỗi mục.</translation>
    </message>
    <message>
        <source>Another rule file has a different lookup named %1. Name the right one in the suite.</source>
        <translation>Tệp quy tắc khác có bảng tra khác cũng tên %1. Hãy nêu bảng đúng trong bộ kiểm tra.</translation>
    </message>
    <message>
        <source>A query in %2 names %1, and a query&apos;s columns cannot be mapped.</source>
        <translation>Một truy vấn trong %2 nêu %1, mà cột trong truy vấn thì không ánh xạ được.</translation>
    </message>
    <message>
        <source>No test in %2 uses a column %1.</source>
        <translation>Không phép kiểm nào trong %2 dùng cột %1.</translation>
    </message>
    <message>
        <source>%1 is not one punctuation mark, tab, space or none.</source>
        <translation>%1 không phải một dấu câu, tab, space hay none.</translation>
    </message>
    <message>
        <source>%1 cannot be the decimal mark as well. Set decimal_mark to the other mark.</source>
        <translation>%1 không thể đồng thời là dấu thập phân. Hãy đặt decimal_mark là dấu còn lại.</translation>
    </message>
    <message>
        <source>%1 is part of a number, and not a symbol.</source>
        <translation>%1 là một phần của số, không phải ký hiệu.</translation>
    </message>
    <message>
        <source>%1 is not a format for %2.</source>
        <translation>%1 không phải định dạng cho %2.</translation>
    </message>
    <message>
        <source>%1 is not a time zone. Write UTC, +07:00, or a name such as Europe/Berlin.</source>
        <translation>%1 không phải múi giờ. Hãy viết UTC, +07:00 hoặc tên như Asia/Ho_Chi_Minh.</translation>
    </message>
    <message>
        <source>It needs a column of type %1, and this one is %2.</source>
        <translation>Cần cột kiểu %1, còn cột này là %2.</translation>
    </message>
    <message>
        <source>Suite name</source>
        <translation>Tên bộ kiểm tra</translation>
    </message>
    <message>
        <source>Only warn (bronze)</source>
        <translation>Chỉ cảnh báo (bronze)</translation>
    </message>
    <message>
        <source>Stop the delivery (gold)</source>
        <translation>Chặn đợt giao (gold)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Dấu phân cách</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Dấu nháy</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>Trang hoặc bảng</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Dòng tiêu đề</translation>
    </message>
    <message>
        <source>Rows in the header</source>
        <translation>Số dòng tiêu đề</translation>
    </message>
    <message>
        <source>Last rows to skip</source>
        <translation>Số dòng cuối bỏ qua</translation>
    </message>
    <message>
        <source>Ignore spaces around cells</source>
        <translation>Bỏ qua dấu cách quanh ô</translation>
    </message>
    <message>
        <source>Cells may hold line breaks</source>
        <translation>Ô có thể xuống dòng</translation>
    </message>
    <message>
        <source>Allow new columns</source>
        <translation>Cho phép cột mới</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Kiểu</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Số nguyên</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>Số thập phân</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Đúng hoặc sai</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Ngày và giờ</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Giờ trong ngày</translation>
    </message>
    <message>
        <source>The column is</source>
        <translation>Cột này</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Bắt buộc</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Bị cấm</translation>
    </message>
    <message>
        <source>Cells may be empty</source>
        <translation>Ô được để trống</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Nhạy cảm</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dấu thập phân</translation>
    </message>
    <message>
        <source>Point: 3.75</source>
        <translation>Dấu chấm: 3.75</translation>
    </message>
    <message>
        <source>Comma: 3,75</source>
        <translation>Dấu phẩy: 3,75</translation>
    </message>
    <message>
        <source>Thousands marks</source>
        <translation>Dấu hàng nghìn</translation>
    </message>
    <message>
        <source>Symbols to ignore</source>
        <translation>Ký hiệu bỏ qua</translation>
    </message>
    <message>
        <source>Negatives may be</source>
        <translation>Số âm có thể viết</translation>
    </message>
    <message>
        <source>In brackets: (12)</source>
        <translation>Trong ngoặc: (12)</translation>
    </message>
    <message>
        <source>Signed last: 12-</source>
        <translation>Dấu ở cuối: 12-</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Các định dạng</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Múi giờ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Other headers</source>
        <translation>Tiêu đề khác</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Vị trí</translation>
    </message>
    <message>
        <source>Allow a table with no rows</source>
        <translation>Cho phép bảng không có dòng</translation>
    </message>
    <message>
        <source>Show the value of</source>
        <translation>Hiện giá trị của</translation>
    </message>
    <message>
        <source>In a query, data is the table itself. Give the lookup another name.</source>
        <translation>Trong truy vấn, data là chính bảng này. Hãy đặt tên khác cho bảng tra.</translation>
    </message>
    <message>
        <source>The separator and the quote must differ.</source>
        <translation>Dấu phân cách và dấu nháy phải khác nhau.</translation>
    </message>
    <message>
        <source>%1 cannot be both true and false.</source>
        <translation>%1 không thể vừa đúng vừa sai.</translation>
    </message>
    <message>
        <source>Keys and values are needed here, as in {%1: …}.</source>
        <translation>Ở đây cần khóa và giá trị, như {%1: …}.</translation>
    </message>
    <message>
        <source>Give %1 or %2, not both.</source>
        <translation>Hãy cho %1 hoặc %2, không phải cả hai.</translation>
    </message>
    <message>
        <source>%1 is not a key here.</source>
        <translation>%1 không phải khóa ở đây.</translation>
    </message>
    <message>
        <source>Inside { }, a value with a comma needs quotes, and a colon needs a space after it.</source>
        <translation>Trong { }, giá trị có dấu phẩy cần dấu nháy, và sau dấu hai chấm cần dấu cách.</translation>
    </message>
    <message>
        <source>A list of plain values is needed, as in [a, b].</source>
        <translation>Cần danh sách giá trị đơn, như [a, b].</translation>
    </message>
    <message>
        <source>One value is needed. Put quotes around a value that starts with a bracket.</source>
        <translation>Cần một giá trị. Hãy đặt giá trị bắt đầu bằng dấu ngoặc trong dấu nháy.</translation>
    </message>
    <message>
        <source>It has no value. Put quotes around a value that starts with #.</source>
        <translation>Chưa có giá trị. Hãy đặt giá trị bắt đầu bằng # trong dấu nháy.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 không phải true hay false.</translation>
    </message>
    <message>
        <source>Give at least one of: %1.</source>
        <translation>Hãy cho ít nhất một trong: %1.</translation>
    </message>
    <message>
        <source>Write a date as 2026-01-31.</source>
        <translation>Hãy viết ngày như 2026-01-31.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. A suite is one: remove the --- line.</source>
        <translation>Tài liệu YAML thứ hai bắt đầu ở đây. Bộ kiểm tra chỉ gồm một: hãy xóa dòng ---.</translation>
    </message>
    <message>
        <source>A suite must be UTF-8 text (%1). Save it again as UTF-8.</source>
        <translation>Bộ kiểm tra phải là văn bản UTF-8 (%1). Hãy lưu lại dạng UTF-8.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1. Indent with spaces, and put &apos;single quotes&apos; around a value that has a bracket, a quote, a colon or a backslash.</source>
        <translation>Đây không phải YAML hợp lệ: %1. Hãy thụt lề bằng dấu cách, và đặt giá trị có dấu ngoặc, dấu nháy, dấu hai chấm hoặc gạch chéo ngược trong &apos;nháy đơn&apos;.</translation>
    </message>
    <message>
        <source>The suite has more than the limit of %1 values.</source>
        <translation>Bộ kiểm tra có nhiều hơn giới hạn %1 giá trị.</translation>
    </message>
    <message>
        <source>The suite is nested too deeply.</source>
        <translation>Bộ kiểm tra lồng quá sâu.</translation>
    </message>
    <message>
        <source>A value that starts with ! needs quotes around it.</source>
        <translation>Giá trị bắt đầu bằng ! cần đặt trong dấu nháy.</translation>
    </message>
    <message>
        <source>A value that starts with * needs quotes around it.</source>
        <translation>Giá trị bắt đầu bằng * cần đặt trong dấu nháy.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Khóa phải là văn bản thuần.</translation>
    </message>
    <message>
        <source>The key %1 is repeated; it is also on line %2. Merge the two.</source>
        <translation>Khóa %1 bị lặp; nó cũng có ở dòng %2. Hãy gộp hai chỗ lại.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>văn bản</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>số nguyên</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>số</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>đúng hoặc sai</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>ngày</translation>
    </message>
    <message>
        <source>a date and time</source>
        <translation>ngày và giờ</translation>
    </message>
    <message>
        <source>a time of day</source>
        <translation>giờ trong ngày</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 không phải là %2.</translation>
    </message>
    <message>
        <source>If %1 means empty, list it under null_values.</source>
        <translation>Nếu %1 nghĩa là trống, hãy ghi nó vào null_values.</translation>
    </message>
    <message>
        <source>A time has no year, month or day; its minutes are mm.</source>
        <translation>Giờ không có năm, tháng hay ngày; phút là mm.</translation>
    </message>
    <message>
        <source>It needs one year (YYYY), one month (MM) and one day (DD); mm is minutes.</source>
        <translation>Cần một năm (YYYY), một tháng (MM) và một ngày (DD); mm là phút.</translation>
    </message>
    <message>
        <source>A time of day needs one hour (hh) and at most one minute (mm).</source>
        <translation>Giờ trong ngày cần một giờ (hh) và tối đa một phút (mm).</translation>
    </message>
    <message>
        <source>Only a datetime has an offset (Z).</source>
        <translation>Chỉ datetime mới có độ lệch múi giờ (Z).</translation>
    </message>
    <message numerus="yes">
        <source>Add %# [test|tests]</source>
        <translation>
            <numerusform>Thêm %# phép kiểm</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the table itself. Give the suite another name.</source>
        <translation>Đây chính là bảng. Hãy đặt tên khác cho bộ kiểm tra.</translation>
    </message>
    <message>
        <source>These rows have too many cells or a broken quote, and must be corrected or removed: %1.</source>
        <translation>Các dòng này có quá nhiều ô hoặc dấu nháy bị hỏng, cần được sửa hoặc loại bỏ: %1.</translation>
    </message>
    <message>
        <source>These rows were withheld, as they may hold a forbidden column. Correct them in the table itself, or remove them: %1.</source>
        <translation>Các dòng này đã được giữ lại vì có thể chứa cột bị cấm. Hãy sửa ngay trong bảng gốc hoặc loại bỏ chúng: %1.</translation>
    </message>
    <message>
        <source>It is a formula with an error or no result.</source>
        <translation>Đây là công thức bị lỗi hoặc không có kết quả.</translation>
    </message>
    <message>
        <source>The cell did not fail.</source>
        <translation>Ô này vốn không có lỗi.</translation>
    </message>
    <message>
        <source>Two outputs have this name.</source>
        <translation>Hai tệp đầu ra có cùng tên này.</translation>
    </message>
    <message>
        <source>For SQL, the table that it is to run on</source>
        <translation>Với SQL, bảng mà nó sẽ chạy trên đó</translation>
    </message>
    <message>
        <source>The format: %1</source>
        <translation>Định dạng: %1</translation>
    </message>
    <message>
        <source>Save clean.parquet in place of clean.csv</source>
        <translation>Lưu clean.parquet thay cho clean.csv</translation>
    </message>
    <message>
        <source>A SELECT that gives the table, from a database</source>
        <translation>Một câu SELECT cho ra bảng, từ cơ sở dữ liệu</translation>
    </message>
    <message>
        <source>Where the tests run: native (here), database or spark</source>
        <translation>Nơi chạy các kiểm tra: native (tại đây), database hoặc spark</translation>
    </message>
    <message>
        <source>This program does not start: %1.</source>
        <translation>Chương trình này không khởi động được: %1.</translation>
    </message>
    <message>
        <source>--engine database needs PostgreSQL 14 or later, and a database in UTF8.</source>
        <translation>--engine database cần PostgreSQL 14 trở lên và cơ sở dữ liệu dùng UTF8.</translation>
    </message>
    <message>
        <source>--engine database needs a table in PostgreSQL, such as postgresql://host/shop#orders.</source>
        <translation>--engine database cần một bảng trong PostgreSQL, ví dụ postgresql://host/shop#orders.</translation>
    </message>
    <message>
        <source>%1 cannot give the native engine&apos;s answer. %2</source>
        <translation>%1 không thể cho cùng kết quả như bộ máy native. %2</translation>
    </message>
    <message>
        <source>It cannot apply waivers.</source>
        <translation>Không áp dụng được miễn trừ ở đó.</translation>
    </message>
    <message>
        <source>It has no test of the kind %1. Give the test a tag, and leave that out with --skip.</source>
        <translation>Ở đó không có kiểm tra loại %1. Hãy gắn thẻ cho kiểm tra rồi bỏ qua thẻ đó bằng --skip.</translation>
    </message>
    <message>
        <source>The tests of rows. A mark is 0 for a pass, 1 for a failure and 2 for an unknown value.</source>
        <translation>Các kiểm tra theo dòng. Dấu 0 là đạt, 1 là không đạt và 2 là giá trị không xác định.</translation>
    </message>
    <message>
        <source>Checked in %1. To have failing rows named, give the suite a unique key that is not sensitive.</source>
        <translation>Đã kiểm tra trong %1. Để nêu tên các dòng lỗi, hãy thêm vào bộ kiểm tra một khóa duy nhất không nhạy cảm.</translation>
    </message>
    <message>
        <source>Checked in %1, where a row is named by its %2.</source>
        <translation>Đã kiểm tra trong %1, nơi mỗi dòng được gọi theo %2.</translation>
    </message>
    <message>
        <source>Any one copy of a key is kept. To choose which, give the test order_by.</source>
        <translation>Một bản bất kỳ của mỗi khóa được giữ lại. Để chọn bản nào, hãy thêm order_by cho kiểm tra.</translation>
    </message>
    <message>
        <source>--engine spark needs Spark 4&apos;s pyspark on the PATH, or SPARK_HOME. To get it: micromamba install -c conda-forge pyspark openjdk</source>
        <translation>--engine spark cần pyspark của Spark 4 trong PATH, hoặc SPARK_HOME. Cách cài: micromamba install -c conda-forge pyspark openjdk</translation>
    </message>
    <message>
        <source>Spark needs Java 17 or later on the PATH, or JAVA_HOME.</source>
        <translation>Spark cần Java 17 trở lên trong PATH, hoặc JAVA_HOME.</translation>
    </message>
    <message>
        <source>Spark did not finish, so the table is not checked: %1</source>
        <translation>Spark không hoàn tất nên bảng chưa được kiểm tra: %1</translation>
    </message>
    <message>
        <source>On Spark a table takes no query, no skip_last_rows and no encoding but UTF-8.</source>
        <translation>Trên Spark, bảng không nhận truy vấn, skip_last_rows hay bảng mã nào ngoài UTF-8.</translation>
    </message>
    <message>
        <source>Spark reads a delimited file, Parquet, or a catalog table such as spark:shop.orders.</source>
        <translation>Spark đọc tệp có dấu phân cách, Parquet hoặc bảng trong danh mục như spark:shop.orders.</translation>
    </message>
    <message>
        <source>Spark cannot take a forbidden column out of a malformed row. Use the native engine for the outputs.</source>
        <translation>Spark không thể bỏ cột bị cấm khỏi dòng sai cấu trúc. Hãy dùng bộ máy native để xuất kết quả.</translation>
    </message>
    <message>
        <source>A line is not UTF-8 text, as Spark needs it.</source>
        <translation>Có dòng không phải văn bản UTF-8 như Spark cần.</translation>
    </message>
    <message>
        <source>A table of one column has a blank line, which may or may not be a row.</source>
        <translation>Bảng một cột có dòng trống, có thể là dữ liệu hoặc không.</translation>
    </message>
    <message>
        <source>A quote is not closed, or stands inside an unquoted cell. With read.multiline, Spark cannot tell where that row ends.</source>
        <translation>Có dấu ngoặc kép chưa đóng hoặc nằm giữa ô. Với read.multiline, Spark không biết dòng đó kết thúc ở đâu.</translation>
    </message>
    <message>
        <source>--engine database moves no rows, so it has no --out. The native engine reads the same address.</source>
        <translation>--engine database không di chuyển dòng nào nên không có --out. Bộ máy native đọc được cùng địa chỉ đó.</translation>
    </message>
    <message>
        <source>--normalize and --xlsx need the native engine.</source>
        <translation>--normalize và --xlsx cần bộ máy native.</translation>
    </message>
    <message>
        <source>An address must not hold a password, which others could read there. For PostgreSQL use ~/.pgpass or PGPASSWORD; for ODBC, the data source&apos;s own settings or ROWGATE_ODBC_PASSWORD.</source>
        <translation>Địa chỉ không được chứa mật khẩu vì người khác có thể đọc được. Với PostgreSQL hãy dùng ~/.pgpass hoặc PGPASSWORD; với ODBC, dùng thiết lập của nguồn dữ liệu hoặc ROWGATE_ODBC_PASSWORD.</translation>
    </message>
    <message>
        <source>Name a table after # in the address, or give a query.</source>
        <translation>Hãy nêu tên bảng sau dấu # trong địa chỉ, hoặc đưa một truy vấn.</translation>
    </message>
    <message>
        <source>The database has no table %1.</source>
        <translation>Cơ sở dữ liệu không có bảng %1.</translation>
    </message>
    <message>
        <source>No connection through ODBC: %1</source>
        <translation>Không kết nối được qua ODBC: %1</translation>
    </message>
    <message>
        <source>The ODBC source did not finish, so the table is not checked: %1</source>
        <translation>Nguồn ODBC không hoàn tất nên bảng chưa được kiểm tra: %1</translation>
    </message>
    <message>
        <source>A query through ODBC must be one statement, with no semicolon in it.</source>
        <translation>Truy vấn qua ODBC phải là một câu lệnh duy nhất, không có dấu chấm phẩy.</translation>
    </message>
    <message>
        <source>The table has no columns.</source>
        <translation>Bảng không có cột nào.</translation>
    </message>
    <message>
        <source>A column of decimals has more than the limit of 38 digits.</source>
        <translation>Một cột số thập phân vượt giới hạn 38 chữ số.</translation>
    </message>
    <message>
        <source>Parquet needs the duckdb program, which is not on the PATH. Get it from duckdb.org, or with: micromamba install -c conda-forge duckdb-cli</source>
        <translation>Parquet cần chương trình duckdb, hiện không có trong PATH. Hãy tải từ duckdb.org, hoặc dùng: micromamba install -c conda-forge duckdb-cli</translation>
    </message>
    <message>
        <source>duckdb could not read or write this Parquet: %1</source>
        <translation>duckdb không đọc hoặc ghi được Parquet này: %1</translation>
    </message>
    <message>
        <source>No connection to PostgreSQL: %1</source>
        <translation>Không kết nối được với PostgreSQL: %1</translation>
    </message>
    <message>
        <source>PostgreSQL did not finish, so the table is not checked: %1</source>
        <translation>PostgreSQL không hoàn tất nên bảng chưa được kiểm tra: %1</translation>
    </message>
    <message>
        <source>Only Spark can read this. Use “rowgate run” with --engine spark.</source>
        <translation>Chỉ Spark mới đọc được bảng này. Hãy dùng “rowgate run” với --engine spark.</translation>
    </message>
    <message>
        <source>It cannot turn %1 into text as the native engine does.</source>
        <translation>Ở đó không chuyển được %1 thành văn bản như bộ máy native.</translation>
    </message>
    <message>
        <source>ROUND needs its places as a number from -18 to 18.</source>
        <translation>ROUND cần số chữ số là một số từ -18 đến 18.</translation>
    </message>
    <message>
        <source>Engines differ in the rules of named zones. Give the zone as an offset, such as +07:00.</source>
        <translation>Quy tắc của múi giờ có tên khác nhau giữa các bộ máy. Hãy ghi múi giờ dưới dạng độ lệch, như +07:00.</translation>
    </message>
    <message>
        <source>It has no exact check for %1.</source>
        <translation>Ở đó không có phép kiểm tra chính xác cho %1.</translation>
    </message>
    <message>
        <source>It cannot replace values of %1, which are not stored as text.</source>
        <translation>Ở đó không thay được giá trị của %1 vì chúng không được lưu dạng văn bản.</translation>
    </message>
    <message>
        <source>%1 has more than 20 digits before the point, or 18 after.</source>
        <translation>%1 có hơn 20 chữ số trước dấu thập phân hoặc hơn 18 chữ số sau đó.</translation>
    </message>
    <message>
        <source>A number has more than 20 digits before the point, or 18 after.</source>
        <translation>Một số có hơn 20 chữ số trước dấu thập phân hoặc hơn 18 chữ số sau đó.</translation>
    </message>
    <message>
        <source>A number has more than 38 digits.</source>
        <translation>Một số có hơn 38 chữ số.</translation>
    </message>
    <message>
        <source>The symbol %1 could be taken for part of a number.</source>
        <translation>Ký hiệu %1 có thể bị hiểu là một phần của số.</translation>
    </message>
    <message>
        <source>Its rows have no order. Give the test order_by.</source>
        <translation>Các dòng ở đó không có thứ tự. Hãy thêm order_by cho kiểm tra.</translation>
    </message>
    <message>
        <source>A row is malformed, so its group is not known.</source>
        <translation>Một dòng sai cấu trúc nên không biết nhóm của nó.</translation>
    </message>
    <message>
        <source>More than the limit of 4 billion rows fail.</source>
        <translation>Số dòng lỗi vượt giới hạn 4 tỷ.</translation>
    </message>
    <message>
        <source>A cell has a letter whose upper and lower case differ between engines.</source>
        <translation>Một ô có chữ cái mà dạng hoa và thường khác nhau giữa các bộ máy.</translation>
    </message>
    <message>
        <source>It cannot read the format %1.</source>
        <translation>Ở đó không đọc được định dạng %1.</translation>
    </message>
    <message>
        <source>A time has no offset, and engines differ in the rules of named zones. Give the zone as an offset, such as +07:00.</source>
        <translation>Một thời điểm không có độ lệch, mà quy tắc của múi giờ có tên khác nhau giữa các bộ máy. Hãy ghi múi giờ dưới dạng độ lệch, như +07:00.</translation>
    </message>
    <message>
        <source>Its standard deviation differs in the last digits.</source>
        <translation>Độ lệch chuẩn ở đó khác ở các chữ số cuối.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 groups.</source>
        <translation>Số nhóm vượt giới hạn %1.</translation>
    </message>
    <message>
        <source>In the order of</source>
        <translation>Theo thứ tự của</translation>
    </message>
    <message>
        <source>%1, in the order of %2</source>
        <translation>%1, theo thứ tự của %2</translation>
    </message>
    <message>
        <source>Database query</source>
        <translation>Truy vấn cơ sở dữ liệu</translation>
    </message>
    <message>
        <source>%1 does not look for a total in the last row.</source>
        <translation>%1 không tìm dòng tổng ở dòng cuối.</translation>
    </message>
    <message>
        <source>PostgreSQL needs the library libpq, which is not installed.</source>
        <translation>PostgreSQL cần thư viện libpq, hiện chưa được cài.</translation>
    </message>
    <message>
        <source>Exit 1 if any rule is omitted</source>
        <translation>Thoát với mã 1 nếu có gì bị bỏ lại</translation>
    </message>
    <message>
        <source>Print another tool&apos;s rules as a suite</source>
        <translation>In quy tắc của công cụ khác thành bộ kiểm tra</translation>
    </message>
    <message>
        <source>A file of Great Expectations, Lakehouse Plumber or Frictionless</source>
        <translation>Tệp của Great Expectations, Lakehouse Plumber hoặc Frictionless</translation>
    </message>
    <message>
        <source>Which of the file&apos;s tables, if it has several</source>
        <translation>Bảng nào trong tệp, nếu tệp có nhiều bảng</translation>
    </message>
    <message>
        <source>Its query now runs on SQLite, whose functions and dates differ from other databases&apos;.</source>
        <translation>Truy vấn giờ chạy trên SQLite, nơi hàm và ngày tháng khác với các cơ sở dữ liệu khác.</translation>
    </message>
    <message>
        <source>It needs another table.</source>
        <translation>Nó cần một bảng khác.</translation>
    </message>
    <message>
        <source>It names no column.</source>
        <translation>Nó không nêu cột nào.</translation>
    </message>
    <message>
        <source>The rules name no column, and a schema needs one.</source>
        <translation>Các quy tắc không nêu cột nào, mà lược đồ cần ít nhất một cột.</translation>
    </message>
    <message>
        <source>Great Expectations 1.x suite</source>
        <translation>Bộ kiểm tra Great Expectations 1.x</translation>
    </message>
    <message>
        <source>Great Expectations 0.18 suite</source>
        <translation>Bộ kiểm tra Great Expectations 0.18</translation>
    </message>
    <message>
        <source>Great Expectations checkpoint script</source>
        <translation>Tập lệnh checkpoint Great Expectations</translation>
    </message>
    <message>
        <source>Lakehouse Plumber test actions</source>
        <translation>Hành động kiểm thử Lakehouse Plumber</translation>
    </message>
    <message>
        <source>Lakehouse Plumber expectations file</source>
        <translation>Tệp expectations của Lakehouse Plumber</translation>
    </message>
    <message>
        <source>Databricks pipeline code</source>
        <translation>Mã pipeline Databricks</translation>
    </message>
    <message>
        <source>Frictionless Table Schema</source>
        <translation>Frictionless Table Schema</translation>
    </message>
    <message>
        <source>This is a Rowgate suite already.</source>
        <translation>Đây đã là một bộ kiểm tra Rowgate.</translation>
    </message>
    <message>
        <source>It has no rules for a table %1.</source>
        <translation>Tệp không có quy tắc cho bảng %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Đây không phải JSON hợp lệ: %1.</translation>
    </message>
    <message>
        <source>A list is needed in place of %1.</source>
        <translation>Cần một danh sách thay cho %1.</translation>
    </message>
    <message>
        <source>The script reads delimited text with one header row.</source>
        <translation>Tập lệnh đọc văn bản có dấu phân cách với một dòng tiêu đề.</translation>
    </message>
    <message>
        <source>Its row_condition is written for pandas.</source>
        <translation>row_condition của nó được viết cho pandas.</translation>
    </message>
    <message>
        <source>It has no bound.</source>
        <translation>Nó không có giới hạn nào.</translation>
    </message>
    <message>
        <source>Databases differ in what a bracket or a backslash means in LIKE.</source>
        <translation>Mỗi cơ sở dữ liệu hiểu dấu ngoặc vuông hoặc gạch chéo ngược trong LIKE một khác.</translation>
    </message>
    <message>
        <source>The file gives no value for %1.</source>
        <translation>Tệp không cho giá trị của %1.</translation>
    </message>
    <message>
        <source>Its parameter is fixed at the value that the file gives.</source>
        <translation>Tham số được cố định ở giá trị mà tệp cho.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Lưu ý: %1</translation>
    </message>
    <message>
        <source>Differs: %1. %2</source>
        <translation>Khác biệt: %1. %2</translation>
    </message>
    <message>
        <source>It has no rows of the table to drop, so it warns.</source>
        <translation>Nó không có dòng nào của bảng để loại, nên chỉ cảnh báo.</translation>
    </message>
    <message>
        <source>It has no expectations.</source>
        <translation>Nó không có expectation nào.</translation>
    </message>
    <message>
        <source>A condition that is unknown for an empty cell fails the row.</source>
        <translation>Điều kiện không xác định được vì ô trống sẽ làm dòng đó không đạt.</translation>
    </message>
    <message>
        <source>Its rules are in another file. Import that one.</source>
        <translation>Quy tắc của nó nằm ở tệp khác. Hãy nhập tệp đó.</translation>
    </message>
    <message>
        <source>It is checked only in a package that has its lookup as a resource of that name.</source>
        <translation>Nó chỉ được kiểm tra trong gói có bảng tra cứu là một resource cùng tên.</translation>
    </message>
    <message>
        <source>The two tools&apos; checks of this format differ for unusual values.</source>
        <translation>Hai công cụ kiểm tra định dạng này khác nhau với các giá trị hiếm gặp.</translation>
    </message>
    <message>
        <source>Its lookup is the table itself. Replace both for another delivery.</source>
        <translation>Bảng tra cứu chính là bảng này. Với đợt giao khác hãy thay cả hai.</translation>
    </message>
    <message>
        <source>As one expression it would be too long.</source>
        <translation>Viết thành một biểu thức thì quá dài.</translation>
    </message>
    <message>
        <source>Date or time, as text</source>
        <translation>Ngày hoặc giờ, dạng văn bản</translation>
    </message>
    <message>
        <source>%1 must be a date or a time spelt %2</source>
        <translation>%1 phải là ngày hoặc giờ viết theo %2</translation>
    </message>
    <message>
        <source>It needs format: date.</source>
        <translation>Cần có format: date.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Thiếu: %1.</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 cột</translation>
    </message>
    <message>
        <source>%1 in this order from column %2</source>
        <translation>%1 theo thứ tự này từ cột %2</translation>
    </message>
    <message>
        <source>The header must have %1</source>
        <translation>Dòng tiêu đề phải có %1</translation>
    </message>
    <message>
        <source>Order and count of columns</source>
        <translation>Thứ tự và số cột</translation>
    </message>
    <message>
        <source>Headers that it must have</source>
        <translation>Các tiêu đề phải có</translation>
    </message>
    <message>
        <source>In this order, from column</source>
        <translation>Theo thứ tự này, từ cột</translation>
    </message>
    <message>
        <source>Or count an empty part as a value</source>
        <translation>Hoặc coi phần trống là một giá trị</translation>
    </message>
    <message numerus="yes">
        <source>%# [rule is|rules are] omitted.</source>
        <translation>
            <numerusform>%# quy tắc bị bỏ lại.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check rows whose cells are all empty</source>
        <translation>Kiểm tra cả dòng có mọi ô đều trống</translation>
    </message>
    <message>
        <source>%1 has no column %2.</source>
        <translation>%1 không có cột %2.</translation>
    </message>
    <message>
        <source>The query would compare %1 with %2 as text. Write the value like %3.</source>
        <translation>Truy vấn sẽ so sánh %1 với %2 như văn bản. Hãy viết giá trị theo dạng %3.</translation>
    </message>
    <message>
        <source>Undo --accept for this run</source>
        <translation>Hủy --accept cho lần chạy này</translation>
    </message>
    <message>
        <source>These changes keep their rows in quarantine. Run again with --confirm or --reject and a cell or a column:</source>
        <translation>Các thay đổi này giữ dòng của chúng trong vùng cách ly. Hãy chạy lại với --confirm hoặc --reject kèm một ô hoặc một cột:</translation>
    </message>
    <message>
        <source>On Spark a table takes no skip_total_row, skip_repeated_headers or pad_short_rows.</source>
        <translation>Trên Spark, bảng không nhận skip_total_row, skip_repeated_headers hay pad_short_rows.</translation>
    </message>
    <message>
        <source>Spark cannot read backslash escapes.</source>
        <translation>Spark không đọc được ký tự thoát bằng dấu gạch chéo ngược.</translation>
    </message>
    <message>
        <source>A quoted cell has spaces around it or = before it, which only the native engine reads.</source>
        <translation>Một ô trong dấu nháy có khoảng trắng bao quanh hoặc dấu = phía trước; chỉ bộ máy native đọc được.</translation>
    </message>
    <message>
        <source>A line ends with Ctrl-Z, which only the native engine reads.</source>
        <translation>Một dòng kết thúc bằng Ctrl-Z; chỉ bộ máy native đọc được.</translation>
    </message>
    <message>
        <source>A row repeats the header.</source>
        <translation>Một dòng lặp lại tiêu đề.</translation>
    </message>
    <message>
        <source>The expression has more than the limit of %1 terms, counting an operand of NULLIF, BETWEEN, IN or CASE once for each use. Split it into several tests.</source>
        <translation>Biểu thức vượt giới hạn %1 thành phần, trong đó mỗi lần dùng một toán hạng của NULLIF, BETWEEN, IN hoặc CASE được tính một lần. Hãy tách thành nhiều phép kiểm tra.</translation>
    </message>
    <message>
        <source>These returned rows are no longer rows of the table under its read settings, and are ignored: %1.</source>
        <translation>Với thiết lập đọc hiện tại, các dòng gửi lại này không còn thuộc bảng và bị bỏ qua: %1.</translation>
    </message>
    <message>
        <source>The data columns seem to have been sorted without _row, so the decisions of these rows are ignored: %1.</source>
        <translation>Có vẻ các cột dữ liệu đã được sắp xếp mà không kèm _row, nên quyết định của các dòng này bị bỏ qua: %1.</translation>
    </message>
    <message>
        <source>A renamed or repeated column may hold another change of this row.</source>
        <translation>Một cột bị đổi tên hoặc lặp có thể chứa một thay đổi khác của dòng này.</translation>
    </message>
    <message>
        <source>The data columns seem to have been sorted without _row.</source>
        <translation>Có vẻ các cột dữ liệu đã được sắp xếp mà không kèm _row.</translation>
    </message>
    <message>
        <source>Run %1 was not accepted as the baseline.</source>
        <translation>Lần chạy %1 chưa được lấy làm mốc.</translation>
    </message>
    <message>
        <source>Each returned change must be confirmed or rejected</source>
        <translation>Mỗi thay đổi gửi lại phải được xác nhận hoặc từ chối</translation>
    </message>
    <message numerus="yes">
        <source>%# [change|changes] in the returned file [waits|wait] to be confirmed or rejected. Until then [its row stays|their rows stay] in quarantine, unchanged.</source>
        <translation>
            <numerusform>%# thay đổi trong tệp gửi lại đang chờ được xác nhận hoặc từ chối. Đến lúc đó, dòng của chúng vẫn bị cách ly và giữ nguyên.</numerusform>
        </translation>
    </message>
    <message>
        <source>The total in row %1 has %2 in %3, but the readable cells above add up to %4. If that column has no sum there, list those that do under read.total_columns.</source>
        <translation>Dòng tổng %1 có %2 ở %3, nhưng các ô đọc được phía trên cộng lại là %4. Nếu cột đó không có tổng ở đây, hãy liệt kê các cột có tổng trong read.total_columns.</translation>
    </message>
    <message>
        <source>The total in row %1 was not verified: it is malformed, or has no value in a column of type integer or decimal.</source>
        <translation>Dòng tổng %1 chưa được đối chiếu: dòng sai cấu trúc, hoặc không có giá trị ở cột kiểu integer hay decimal.</translation>
    </message>
    <message>
        <source>Row %1, the last, %2, and was checked as data.</source>
        <translation>Dòng %1, dòng cuối, %2 và đã được kiểm tra như dữ liệu.</translation>
    </message>
    <message>
        <source>The row repeats the header.</source>
        <translation>Dòng này lặp lại tiêu đề.</translation>
    </message>
    <message>
        <source>It is intended</source>
        <translation>Đúng như dự định</translation>
    </message>
    <message>
        <source>The records under the key %1 were read.</source>
        <translation>Đã đọc các bản ghi dưới khóa %1.</translation>
    </message>
    <message>
        <source>With its merged cells filled in, the sheet is larger than the limit of %1 MB.</source>
        <translation>Khi điền các ô gộp, trang tính lớn hơn giới hạn %1 MB.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s ANSI driver cannot return Unicode text. Use the driver “PostgreSQL Unicode”.</source>
        <translation>Trình điều khiển ANSI của PostgreSQL không trả về được văn bản Unicode. Hãy dùng trình điều khiển “PostgreSQL Unicode”.</translation>
    </message>
    <message>
        <source>Check only this sheet</source>
        <translation>Chỉ kiểm tra trang này</translation>
    </message>
    <message>
        <source>They are row names</source>
        <translation>Đó là tên dòng</translation>
    </message>
    <message>
        <source>Quotes inside cells are escaped with a backslash.</source>
        <translation>Dấu nháy trong ô được thoát bằng dấu gạch chéo ngược.</translation>
    </message>
    <message>
        <source>The address is not a valid PostgreSQL URI. Write it as postgresql://user@host:5432/database#table, without a password.</source>
        <translation>Địa chỉ không phải URI PostgreSQL hợp lệ. Hãy viết dạng postgresql://user@host:5432/database#table, không kèm mật khẩu.</translation>
    </message>
    <message>
        <source>Row %1 is a total, and is not checked as data (read.skip_total_row).</source>
        <translation>Dòng %1 là dòng tổng và không được kiểm tra như dữ liệu (read.skip_total_row).</translation>
    </message>
    <message>
        <source>History would show too much of a sensitive column. Use an aggregate test with min and max.</source>
        <translation>Lịch sử sẽ để lộ quá nhiều về một cột nhạy cảm. Hãy dùng phép kiểm tra aggregate với min và max.</translation>
    </message>
    <message>
        <source>%1 is %2 here, and %3 in %4.</source>
        <translation>%1 ở đây là %2, còn trong %4 là %3.</translation>
    </message>
    <message>
        <source>Skipped rows match</source>
        <translation>Dòng bỏ qua khớp với</translation>
    </message>
    <message>
        <source>Skip and verify a total row</source>
        <translation>Bỏ qua và đối chiếu dòng tổng</translation>
    </message>
    <message>
        <source>Columns with totals</source>
        <translation>Các cột có tổng</translation>
    </message>
    <message>
        <source>Skip rows that repeat the header</source>
        <translation>Bỏ qua dòng lặp lại tiêu đề</translation>
    </message>
    <message>
        <source>Pad short rows with empty cells</source>
        <translation>Thêm ô trống vào dòng thiếu ô</translation>
    </message>
    <message>
        <source>Numbers such as 4.1E+12 are intended</source>
        <translation>Số dạng 4.1E+12 là có chủ ý</translation>
    </message>
    <message>
        <source>A backslash escapes a quote</source>
        <translation>Dấu gạch chéo ngược thoát dấu nháy</translation>
    </message>
    <message>
        <source>The first column has no header cell</source>
        <translation>Cột đầu không có ô tiêu đề</translation>
    </message>
    <message>
        <source>Two-digit years start at</source>
        <translation>Năm hai chữ số bắt đầu từ</translation>
    </message>
    <message>
        <source>It needs skip_total_row: true.</source>
        <translation>Cần có skip_total_row: true.</translation>
    </message>
    <message>
        <source>Only the failures of single rows can be waived.</source>
        <translation>Chỉ có thể miễn trừ lỗi của từng dòng riêng lẻ.</translation>
    </message>
    <message>
        <source>%1 is ambiguous. Is it %2 or %3?</source>
        <translation>%1 có thể hiểu theo hai cách. Đó là %2 hay %3?</translation>
    </message>
    <message>
        <source>The rows share so few of their %1 keys that the table would be over %2 times the size of the file, which is the limit. Are the keys themselves data?</source>
        <translation>Các dòng dùng chung quá ít trong số %1 khóa, nên bảng sẽ vượt giới hạn %2 lần kích thước tệp. Phải chăng chính các khóa là dữ liệu?</translation>
    </message>
    <message>
        <source>The query has numbers of over 15 digits, which it cannot order exactly by a column&apos;s number, after UNION, in a row value or with a RANGE offset. Name each column in a plain ORDER BY or comparison.</source>
        <translation>Truy vấn có số dài hơn 15 chữ số, không thể sắp thứ tự chính xác theo số thứ tự cột, sau UNION, trong giá trị hàng hay với độ lệch RANGE. Hãy nêu tên từng cột trong một ORDER BY hoặc phép so sánh thông thường.</translation>
    </message>
    <message>
        <source>Count it once</source>
        <translation>Chỉ tính một lần</translation>
    </message>
    <message>
        <source>the outer object</source>
        <translation>đối tượng bên ngoài</translation>
    </message>
    <message>
        <source>A merged number counts in each of its rows</source>
        <translation>Số trong ô gộp được tính ở từng dòng</translation>
    </message>
    <message>
        <source>Row %1 repeats the header in another column order, so the rows after it may have swapped columns. Check the joined files separately.</source>
        <translation>Dòng %1 lặp lại tiêu đề theo thứ tự cột khác, nên các dòng sau nó có thể bị đảo cột. Hãy kiểm tra riêng từng tệp đã nối.</translation>
    </message>
    <message>
        <source>Not checked, because they are lookups or are not tables: %1.</source>
        <translation>Không kiểm vì là bảng tra hoặc không phải bảng: %1.</translation>
    </message>
    <message>
        <source>Print a suite in another tool&apos;s format</source>
        <translation>In bộ kiểm tra ở dạng mà công cụ khác nhận</translation>
    </message>
    <message>
        <source>No test fails in either run.</source>
        <translation>Không phép kiểm nào thấy lỗi ở cả hai lần chạy.</translation>
    </message>
    <message>
        <source>The table that the rules are for, used to infer column types</source>
        <translation>Bảng mà các quy tắc áp dụng, dùng để xác định kiểu của các cột</translation>
    </message>
    <message>
        <source>Check suites without reading a table. Exit 2 if one has an error</source>
        <translation>Soát các bộ kiểm tra mà không đọc bảng. Thoát với mã 2 nếu có lỗi</translation>
    </message>
    <message numerus="yes">
        <source>%1: valid, with %# [test|tests], including the schema&apos;s.</source>
        <translation>
            <numerusform>%1: hợp lệ, có %# phép kiểm, kể cả của lược đồ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Giá trị bị trống.</translation>
    </message>
    <message>
        <source>Invalid arguments (%1). Add --help to see the usage.</source>
        <translation>Lệnh gọi không đúng (%1). Thêm --help để xem cách dùng.</translation>
    </message>
    <message>
        <source>Rowgate checks a table against a suite of data tests, and quarantines the bad rows.</source>
        <translation>Rowgate kiểm một bảng theo bộ kiểm tra dữ liệu và cách ly các dòng lỗi.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row is|rows are] malformed, and excluded from the column statistics.</source>
        <translation>
            <numerusform>%# dòng sai cấu trúc và không được tính vào số liệu các cột.</numerusform>
        </translation>
    </message>
    <message>
        <source>The separator: one character, tab, space or none</source>
        <translation>Dấu phân cách: một dấu, tab, space hoặc none</translation>
    </message>
    <message>
        <source>Apply the fixes in a returned quarantine file, and run the whole suite again</source>
        <translation>Đưa các chỗ sửa của tệp cách ly gửi lại vào bảng và chạy lại cả bộ kiểm tra</translation>
    </message>
    <message>
        <source>The returned quarantine file, CSV or workbook</source>
        <translation>Tệp cách ly được gửi lại, CSV hoặc sổ tính</translation>
    </message>
    <message>
        <source>Apply pending changes: ROW:COLUMN, COLUMN, or all (which excludes reformatted values)</source>
        <translation>Áp dụng các thay đổi đang chờ: DÒNG:CỘT, CỘT, hoặc all cho mọi thay đổi không phải chỉ viết lại</translation>
    </message>
    <message>
        <source>Discard unconfirmed pending changes: ROW:COLUMN, COLUMN or all</source>
        <translation>Bỏ các thay đổi đang chờ mà chưa được xác nhận: DÒNG:CỘT, CỘT hoặc all</translation>
    </message>
    <message>
        <source>%1: no pending change matches %2.</source>
        <translation>%1: không có thay đổi nào đang chờ ở %2.</translation>
    </message>
    <message>
        <source>Why it is pending</source>
        <translation>Lý do phải chờ</translation>
    </message>
    <message>
        <source>--waive-until: the date is in the past.</source>
        <translation>--waive-until: ngày đó đã qua.</translation>
    </message>
    <message>
        <source>Run a suite on a table. Exit 0: it passes the gate; 1: blocked; 2: no verdict</source>
        <translation>Chạy bộ kiểm tra trên một bảng. Mã thoát 0: được qua; 1: bị chặn; 2: chưa có kết luận</translation>
    </message>
    <message>
        <source>Tables, directories of tables, or - for standard input; by default the suite&apos;s table</source>
        <translation>Các bảng, thư mục chứa bảng, hoặc - cho đầu vào chuẩn; mặc định theo bộ kiểm tra</translation>
    </message>
    <message>
        <source>Another table has this name, so they would share an output directory. Run them separately.</source>
        <translation>Có bảng khác cùng tên, nên tệp xuất sẽ chung thư mục. Hãy chạy riêng từng bảng.</translation>
    </message>
    <message>
        <source>Save clean.csv, quarantine.csv, failures.csv and result.json in this directory</source>
        <translation>Lưu clean.csv, quarantine.csv, failures.csv và result.json vào thư mục này</translation>
    </message>
    <message>
        <source>Replace earlier outputs in the --out directory</source>
        <translation>Thay các tệp xuất cũ trong thư mục --out</translation>
    </message>
    <message>
        <source>The language of the report and the quarantine files, if different</source>
        <translation>Ngôn ngữ của báo cáo và tệp cách ly, nếu khác</translation>
    </message>
    <message>
        <source>Print a suite for a table, with the reason for each test and what it would quarantine</source>
        <translation>In bộ kiểm tra cho một bảng, kèm lý do của từng phép kiểm và những gì nó sẽ cách ly</translation>
    </message>
    <message>
        <source>The date that TODAY() returns, such as 2026-01-31</source>
        <translation>Ngày dùng cho TODAY(), ví dụ 2026-01-31</translation>
    </message>
    <message>
        <source>Check that a suite finds exactly the expected errors in its fixtures. Exit 1 if not</source>
        <translation>Kiểm xem bộ kiểm tra có tìm đúng các lỗi cài trong mẫu thử. Nếu không thì thoát với mã 1</translation>
    </message>
    <message>
        <source>The fixtures; by default all in the directory beside the suite</source>
        <translation>Các mẫu thử; mặc định là tất cả trong thư mục cạnh bộ kiểm tra</translation>
    </message>
    <message numerus="yes">
        <source>%# [fixture|fixtures] of %1 [passes|pass].</source>
        <translation>
            <numerusform>%# trong %1 mẫu thử cho kết quả đúng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rowgate stopped on an unexpected error: %1</source>
        <translation>Rowgate dừng vì lỗi bất ngờ: %1</translation>
    </message>
    <message>
        <source>This is a directory. Name a file in it.</source>
        <translation>Đây là thư mục. Hãy nêu một tệp trong đó.</translation>
    </message>
    <message>
        <source>This is an input of the run, and is never overwritten. Choose another path for the output.</source>
        <translation>Đây là đầu vào của lần chạy và không bao giờ bị ghi đè. Hãy chọn nơi khác để xuất.</translation>
    </message>
    <message>
        <source>SQLite error: %1.</source>
        <translation>SQLite báo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It would quarantine %# [row|rows].</source>
        <translation>
            <numerusform>Sẽ cách ly %# dòng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm this limit with the client.</source>
        <translation>Hãy xác nhận con số này với khách hàng.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the values read as %2. It would quarantine %# [row|rows]: %3.</source>
        <translation>
            <numerusform>%1 số giá trị đọc được là %2. Sẽ cách ly %# dòng: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>For recurring deliveries: it detects a truncated or duplicated file.</source>
        <translation>Cho bảng được giao định kỳ: bắt được tệp bị cụt hoặc bị nhân đôi.</translation>
    </message>
    <message>
        <source>The format of %1 is ambiguous, so it is text until you set its type.</source>
        <translation>Các ô của %1 không cho biết cách viết, nên cột là văn bản cho tới khi bạn chọn.</translation>
    </message>
    <message numerus="yes">
        <source>The column %1 has %# [cell|cells] in the form 4.1E+12, first in row %2. A spreadsheet rounds long codes to that, and their digits are lost. If the notation is intended, set read.scientific_notation: true.</source>
        <translation>
            <numerusform>Cột %1 có %# ô dạng 4.1E+12, đầu tiên ở dòng %2. Bảng tính làm tròn mã dài thành dạng đó và các chữ số bị mất. Nếu cách viết này là có chủ ý, hãy đặt read.scientific_notation: true.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column %1 has a number that is merged over several rows, first in row %2, and sums count it in each. Set read.repeat_merged_numbers: false to count it once, or true if that is right.</source>
        <translation>Cột %1 có số được gộp qua nhiều dòng, đầu tiên ở dòng %2, và các tổng tính nó ở từng dòng. Hãy đặt read.repeat_merged_numbers: false để chỉ tính một lần, hoặc true nếu như vậy là đúng.</translation>
    </message>
    <message numerus="yes">
        <source>The column %1 has %# two-digit [year|years] that [was|were] read as over %3 years from now, first in row %2. Set the earliest possible year as the column&apos;s century_start, such as 1930.</source>
        <translation>
            <numerusform>Cột %1 có %# năm hai chữ số được đọc thành hơn %3 năm nữa, đầu tiên ở dòng %2. Hãy đặt năm sớm nhất có thể làm century_start của cột, chẳng hạn 1930.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has several lines, mostly as wide as the table, so stray quotes may have joined rows (%# such [row|rows] in all). If cells do hold line breaks, set read.multiline: true.</source>
        <translation>
            <numerusform>Dòng %1 gồm nhiều hàng chữ, phần lớn rộng bằng bảng, nên dấu nháy lạc có thể đã gộp các dòng (tất cả %# dòng như vậy). Nếu ô thật sự có xuống dòng, hãy ghi read.multiline: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row has|rows have] fewer cells than the header, first row %1. If only empty last cells are missing, set read.pad_short_rows: true.</source>
        <translation>
            <numerusform>%# dòng có ít ô hơn tiêu đề, đầu tiên là dòng %1. Nếu chỉ thiếu các ô trống ở cuối, hãy đặt read.pad_short_rows: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# malformed [row has|rows have] a backslash before a quote, first row %1. If that is how the file escapes quotes, set read.backslash_escapes: true.</source>
        <translation>
            <numerusform>%# dòng sai cấu trúc có dấu gạch chéo ngược trước dấu nháy, đầu tiên là dòng %1. Nếu tệp thoát dấu nháy theo cách đó, hãy đặt read.backslash_escapes: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row repeats|rows repeat] the header, first row %1, as when files are joined. To leave [it|them] out, set read.skip_repeated_headers: true.</source>
        <translation>
            <numerusform>%# dòng lặp lại tiêu đề, đầu tiên là dòng %1, như khi nối các tệp. Để bỏ chúng, hãy đặt read.skip_repeated_headers: true.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set read.skip_total_row: true to leave it out and verify its sums, or read.skip_last_rows: 0 if it is data.</source>
        <translation>Hãy đặt read.skip_total_row: true để bỏ dòng này và đối chiếu các tổng, hoặc read.skip_last_rows: 0 nếu đó là dữ liệu.</translation>
    </message>
    <message>
        <source>Set read.skip_last_rows: 1 and a read.footer_pattern that it matches to leave it out, or read.skip_last_rows: 0 if it is data.</source>
        <translation>Hãy đặt read.skip_last_rows: 1 cùng một read.footer_pattern khớp với nó để bỏ dòng này, hoặc read.skip_last_rows: 0 nếu đó là dữ liệu.</translation>
    </message>
    <message>
        <source>Row %1 was skipped by read.skip_last_rows, but reads as data. For a total that may be absent, set read.skip_total_row: true instead. For another footer, set a read.footer_pattern that it matches.</source>
        <translation>Dòng %1 bị bỏ qua do read.skip_last_rows, nhưng trông như dữ liệu. Với dòng tổng có thể vắng mặt, hãy dùng read.skip_total_row: true. Với loại dòng cuối khác, hãy đặt read.footer_pattern khớp với nó.</translation>
    </message>
    <message>
        <source>A temporary file was truncated.</source>
        <translation>Một tệp tạm đã bị cắt cụt.</translation>
    </message>
    <message>
        <source>In %1, the format of %2 is ambiguous. Set its type under the lookup&apos;s columns.</source>
        <translation>Trong %1, %2 đọc được theo hai cách. Hãy nêu kiểu trong mục columns của bảng tra.</translation>
    </message>
    <message>
        <source>The query returned a _row that is not a row number of the table.</source>
        <translation>Truy vấn trả về _row không phải dòng nào của bảng.</translation>
    </message>
    <message numerus="yes">
        <source>The query timed out after %# [second|seconds]. Simplify it, or raise its timeout.</source>
        <translation>
            <numerusform>Truy vấn bị dừng sau %# giây. Hãy làm nó đơn giản hơn hoặc tăng timeout.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 is also in row %3, which is quarantined.</source>
        <translation>%1: %2 cũng có ở dòng %3, là dòng bị cách ly.</translation>
    </message>
    <message>
        <source>waived or accepted</source>
        <translation>được miễn trừ hoặc chấp nhận</translation>
    </message>
    <message numerus="yes">
        <source>%# [row has|rows have] only empty cells and [was|were] skipped. To check [it|them], set read.keep_blank_rows: true.</source>
        <translation>
            <numerusform>%# dòng chỉ có ô trống và đã bị bỏ qua. Để kiểm tra chúng, hãy đặt read.keep_blank_rows: true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [waiver has|waivers have] expired.</source>
        <translation>
            <numerusform>%# miễn trừ đã hết hạn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row is|rows are] quarantined with the failing rows of [its|their] group.</source>
        <translation>
            <numerusform>%# dòng bị cách ly cùng các dòng lỗi trong nhóm.</numerusform>
        </translation>
    </message>
    <message>
        <source>It checked no rows. Correct its where, or set allow_no_rows: true on it.</source>
        <translation>Không dòng nào được kiểm. Hãy sửa where của nó hoặc ghi allow_no_rows: true.</translation>
    </message>
    <message>
        <source>Not counted as failures: %1.</source>
        <translation>Không tính là lỗi: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The query returned %# [row|rows]; the threshold is %1.</source>
        <translation>
            <numerusform>Tìm thấy %# dòng; ngưỡng là %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first row has %1.</source>
        <translation>Dòng đầu có %1.</translation>
    </message>
    <message numerus="yes">
        <source>In %# [row|rows] the result is unknown, as a value is empty, unreadable or cannot be computed.</source>
        <translation>
            <numerusform>Ở %# dòng không biết được đáp án, vì có giá trị trống, không đọc được hoặc không tính được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, %# [row is|rows are] malformed or [has|have] an unreadable key, first row %2. If its keys have another format, set that format under its columns.</source>
        <translation>
            <numerusform>Trong %1, %# dòng sai cấu trúc hoặc có khóa không đọc được, đầu tiên là dòng %2. Nếu bảng đó viết khóa theo cách khác, hãy nêu trong mục columns của nó.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no rows. If that is expected, set gate.allow_empty: true.</source>
        <translation>Bảng không có dòng nào. Nếu đó là điều bình thường, hãy ghi gate.allow_empty: true.</translation>
    </message>
    <message numerus="yes">
        <source>%# failing [row passes|rows pass] the gate because the client accepted [it|them].</source>
        <translation>
            <numerusform>%# dòng lỗi được qua vì khách hàng đã chấp nhận.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There [is|are] %# [doubt|doubts] to resolve.</source>
        <translation>
            <numerusform>Có %# nghi vấn cần làm rõ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed with warnings</source>
        <translation>Đạt, có cảnh báo</translation>
    </message>
    <message>
        <source>The regular expression is not valid RE2, which has no look-around or back-references: %1.</source>
        <translation>Biểu thức chính quy không đúng cú pháp RE2, vốn không có look-around hay tham chiếu ngược: %1.</translation>
    </message>
    <message>
        <source>This format supports only simple column checks, which cannot express the test.</source>
        <translation>Định dạng này chỉ có các kiểm tra đơn giản trên một cột, còn phép kiểm này cần hơn thế.</translation>
    </message>
    <message>
        <source>%1 is not a valid name in Spark SQL.</source>
        <translation>%1 không phải là tên hợp lệ trong Spark SQL.</translation>
    </message>
    <message>
        <source>Omitted: %1. %2</source>
        <translation>Bỏ lại: %1. %2</translation>
    </message>
    <message>
        <source>It is not valid in the source format (%1).</source>
        <translation>Nó không được viết theo cách công cụ đó cần (%1).</translation>
    </message>
    <message>
        <source>It has no rule that can be converted.</source>
        <translation>Không có quy tắc nào chuyển sang được.</translation>
    </message>
    <message>
        <source>%1 has no equivalent in Rowgate.</source>
        <translation>Ở đây không có gì tương đương với %1.</translation>
    </message>
    <message>
        <source>Its query has a date or a time, which SQLite stores as text and would compare incorrectly.</source>
        <translation>Truy vấn có ngày hoặc giờ, mà SQLite lưu dạng văn bản và sẽ so sánh sai.</translation>
    </message>
    <message>
        <source>The only table in its query is assumed to be the suite&apos;s table.</source>
        <translation>Bảng duy nhất mà truy vấn đọc được coi là bảng của bộ kiểm tra.</translation>
    </message>
    <message>
        <source>Its query reads several tables. Specify the suite&apos;s table, so that its columns can be identified.</source>
        <translation>Truy vấn đọc nhiều bảng. Hãy cho biết bảng của bộ kiểm tra để phân biệt cột của từng bảng.</translation>
    </message>
    <message>
        <source>Rows are unordered in Spark, so an arbitrary row of a duplicate key is kept. Set order_by on the test.</source>
        <translation>Ở đó các dòng không có thứ tự, nên một bản bất kỳ của khóa được giữ. Hãy thêm order_by cho phép kiểm.</translation>
    </message>
    <message>
        <source>Spark keeps 20 digits before the decimal point and 18 after, does not normalize text to NFC, trims only common spaces, and requires UTC as the session time zone.</source>
        <translation>Spark giữ 20 chữ số trước dấu thập phân và 18 chữ số sau, không đưa văn bản về NFC, chỉ cắt khoảng trắng thông dụng, và cần múi giờ của phiên là UTC.</translation>
    </message>
    <message>
        <source>Waived rows fail in the export.</source>
        <translation>Ở đó các dòng được miễn sẽ không đạt.</translation>
    </message>
    <message>
        <source>The export masks no values.</source>
        <translation>Ở đó không giá trị nào được che.</translation>
    </message>
    <message>
        <source>Each parameter is fixed at its current value.</source>
        <translation>Mỗi tham số được cố định ở giá trị hiện tại.</translation>
    </message>
    <message>
        <source>This is not a Great Expectations suite, Lakehouse Plumber file or Table Schema.</source>
        <translation>Đây không phải bộ kiểm tra Great Expectations, tệp Lakehouse Plumber hay Table Schema.</translation>
    </message>
    <message>
        <source>This format has no equivalent.</source>
        <translation>Định dạng này không có gì tương tự.</translation>
    </message>
    <message>
        <source>It checks file parsing, but the export runs on a table that is already typed.</source>
        <translation>Nó liên quan đến việc đọc tệp, còn ở đó bảng đã có sẵn cột và kiểu.</translation>
    </message>
    <message>
        <source>It applies to the table %1, which needs its own suite. Import the file again for that table.</source>
        <translation>Nó thuộc về bảng %1, bảng này cần bộ kiểm tra riêng. Hãy nhập lại tệp cho bảng đó.</translation>
    </message>
    <message>
        <source>The export matches this column only by its name.</source>
        <translation>Ở đó cột chỉ được tìm theo tên.</translation>
    </message>
    <message>
        <source>The column is optional, but its tests fail in the export if it is absent.</source>
        <translation>Cột là tùy chọn, nhưng ở đó các phép kiểm của nó sẽ lỗi nếu thiếu cột.</translation>
    </message>
    <message>
        <source>The script does not support total rows, repeated headers, short rows, backslash escapes or row names.</source>
        <translation>Tập lệnh không hỗ trợ dòng tổng, tiêu đề lặp, dòng thiếu ô, ký tự thoát bằng gạch chéo ngược hay tên dòng.</translation>
    </message>
    <message>
        <source>The script skips the last rows even if they are data.</source>
        <translation>Ở đó các dòng cuối bị bỏ qua kể cả khi chúng là dữ liệu.</translation>
    </message>
    <message>
        <source>The script uses floating point for decimals, and an unreadable cell fails every test that uses its column.</source>
        <translation>Ở đó số thập phân là dấu phẩy động, và ô không đọc được sẽ trượt mọi phép kiểm nêu cột của nó.</translation>
    </message>
    <message>
        <source>Only the checkpoint script supports warn and drop. In the exported suite, every action is fail.</source>
        <translation>Chỉ tập lệnh checkpoint mới cảnh báo hoặc loại dòng. Trong bộ kiểm tra, lỗi nào cũng là lỗi.</translation>
    </message>
    <message>
        <source>Great Expectations uses floating-point bounds, which cannot represent %1.</source>
        <translation>Ở đó giới hạn là số dấu phẩy động, không biểu diễn được %1.</translation>
    </message>
    <message>
        <source>In Great Expectations, every row of a duplicate key fails, including the one that Rowgate keeps.</source>
        <translation>Ở đó mọi bản của khóa trùng đều không đạt, kể cả bản mà Rowgate giữ.</translation>
    </message>
    <message>
        <source>Great Expectations computes the aggregate in floating point.</source>
        <translation>Ở đó số liệu được tính bằng dấu phẩy động.</translation>
    </message>
    <message>
        <source>A new or forbidden column passes in the export.</source>
        <translation>Ở đó cột mới hoặc cột bị cấm vẫn đạt.</translation>
    </message>
    <message>
        <source>It checks file parsing, which only the checkpoint script does.</source>
        <translation>Nó liên quan đến việc đọc tệp, việc mà tập lệnh checkpoint đảm nhận.</translation>
    </message>
    <message>
        <source>Its threshold has no equivalent in the export, so no row may fail.</source>
        <translation>Ở đó không có ngưỡng tương đương, nên không dòng nào được phép lỗi.</translation>
    </message>
    <message>
        <source>Its threshold is exported as an integer percentage of the non-empty cells, and so may be stricter.</source>
        <translation>Ở đó ngưỡng là số phần trăm nguyên của các ô có giá trị, nên có thể chặt hơn.</translation>
    </message>
    <message>
        <source>Only the checkpoint script supports it.</source>
        <translation>Tập lệnh checkpoint có phần này.</translation>
    </message>
    <message>
        <source>The export uses cells as the table stores them: already typed, and not trimmed or reformatted.</source>
        <translation>Bản xuất dùng các ô như bảng đang lưu: đã có kiểu, không cắt khoảng trắng và không định dạng lại.</translation>
    </message>
    <message>
        <source>Word boundaries use only ASCII letters in Rowgate.</source>
        <translation>Ở đây ranh giới từ tính theo chữ cái ASCII.</translation>
    </message>
    <message>
        <source>It becomes two tests, each with its own threshold.</source>
        <translation>Ở đây nó là hai phép kiểm, mỗi phép có ngưỡng riêng.</translation>
    </message>
    <message>
        <source>Cells in a file have no storage type, so %1 cannot be checked.</source>
        <translation>Ô của một tệp không được lưu dưới dạng %1, và đọc nó cũng không cho biết điều đó.</translation>
    </message>
    <message>
        <source>It becomes the column&apos;s type in the schema, which tests whether cells parse as that type.</source>
        <translation>Nó trở thành kiểu của cột trong lược đồ, kiểm tra xem các ô đọc được thành gì.</translation>
    </message>
    <message>
        <source>It requires the exact digits of a rounded value, which differ between engines.</source>
        <translation>Nó đòi đúng từng chữ số của một số đã làm tròn, vốn khác nhau giữa các bộ máy.</translation>
    </message>
    <message>
        <source>An empty string is an empty cell in Rowgate, which passes.</source>
        <translation>Ở đây văn bản rỗng là ô trống, và ô trống thì đạt.</translation>
    </message>
    <message>
        <source>Its list mixes value types, so cells are compared as text.</source>
        <translation>Danh sách trộn nhiều loại giá trị, nên các ô được so như văn bản.</translation>
    </message>
    <message>
        <source>Its mostly is not a fraction from 0 to 1.</source>
        <translation>mostly không phải là tỷ lệ từ 0 đến 1.</translation>
    </message>
    <message>
        <source>It always passes, so it needs no test.</source>
        <translation>Nó không loại trừ gì nên không cần phép kiểm.</translation>
    </message>
    <message>
        <source>%1 is not supported for this expectation.</source>
        <translation>%1 không có gì tương đương cho expectation này.</translation>
    </message>
    <message>
        <source>A test action does not drop rows from its source. An expectations file does.</source>
        <translation>Hành động kiểm thử không loại dòng nào khỏi nguồn. Tệp expectations thì có.</translation>
    </message>
    <message>
        <source>Lakehouse Plumber counts a duplicate key once, regardless of its row count.</source>
        <translation>Ở đó một khóa trùng chỉ tính một lần, dù có bao nhiêu bản.</translation>
    </message>
    <message>
        <source>Its query was written for SQLite, but the export runs it on Spark. Test it on Spark.</source>
        <translation>Truy vấn được viết cho SQLite nhưng ở đó chạy trên Spark. Hãy chạy thử.</translation>
    </message>
    <message>
        <source>An expectation can check only one row at a time.</source>
        <translation>Một expectation chỉ thấy một dòng.</translation>
    </message>
    <message>
        <source>An empty cell passes it in Rowgate. Databricks may count one as a violation.</source>
        <translation>Ở đây ô trống thì đạt. Databricks có thể tính đó là vi phạm.</translation>
    </message>
    <message>
        <source>Its row filter cannot be expressed in pandas.</source>
        <translation>Không thể biểu diễn bộ lọc dòng bằng pandas.</translation>
    </message>
    <message>
        <source>pandas cannot represent the date %1.</source>
        <translation>pandas không lưu được ngày %1.</translation>
    </message>
    <message>
        <source>%1 in a character class has no equivalent in Rowgate.</source>
        <translation>Ở đây không có gì tương đương với %1 trong ngoặc vuông.</translation>
    </message>
    <message>
        <source>%1 has no equivalent in the export.</source>
        <translation>%1 không có cái tương đương ở đó.</translation>
    </message>
    <message>
        <source>Omitted from the import. %1</source>
        <translation>Bị bỏ lại khi nhập. %1</translation>
    </message>
    <message>
        <source>Its lookup table is assumed to be a file in the suite&apos;s directory. Correct the path under lookups.</source>
        <translation>Bảng kia được coi là một tệp nằm cạnh bộ kiểm tra. Hãy sửa trong lookups.</translation>
    </message>
    <message>
        <source>Its rules use ordering comparisons but declare no type, so the type is a guess.</source>
        <translation>Các quy tắc so thứ tự cột này nhưng không cho kiểu, nên kiểu chỉ là phỏng đoán.</translation>
    </message>
    <message>
        <source>In Rowgate, headers are case-insensitive, and a number with spaces around it is unreadable.</source>
        <translation>Ở đây tiêu đề khớp bất kể chữ hoa chữ thường, và số có khoảng trắng bao quanh thì không đọc được.</translation>
    </message>
    <message>
        <source>Any number of rows may be dropped, as in the source tool. Set gate.max_bad_rows to limit that.</source>
        <translation>Như ở đó, có thể loại bao nhiêu dòng cũng được. Hãy đặt gate.max_bad_rows để giới hạn.</translation>
    </message>
    <message>
        <source>Table Schema has no actions or thresholds: any failure makes the table invalid.</source>
        <translation>Ở đó không có hành động hay ngưỡng: bất kỳ lỗi nào cũng làm bảng không hợp lệ.</translation>
    </message>
    <message>
        <source>The column&apos;s format has no equivalent in Table Schema, so it is exported as text.</source>
        <translation>Định dạng của cột không có dạng tương đương trong Table Schema, nên cột được xuất thành văn bản.</translation>
    </message>
    <message>
        <source>Table Schema allows a thousands separator anywhere in a number.</source>
        <translation>Ở đó dấu phân cách hàng nghìn có thể đứng bất kỳ đâu trong số.</translation>
    </message>
    <message>
        <source>Table Schema cannot compare a time that has an offset with one that has none.</source>
        <translation>Ở đó không so sánh được thời điểm có độ lệch múi giờ với thời điểm không có.</translation>
    </message>
    <message>
        <source>A column can have only one %1 in Table Schema.</source>
        <translation>Ở đó mỗi cột chỉ có thể có một %1.</translation>
    </message>
    <message>
        <source>Its strict bound is exported as an inclusive bound, tightened by 1e-18.</source>
        <translation>Ở đó giới hạn ngặt trở thành giới hạn bao gồm, lùi vào 1e-18.</translation>
    </message>
    <message>
        <source>The first row of a duplicate key passes in Table Schema.</source>
        <translation>Ở đó bản đầu tiên của khóa thì đạt.</translation>
    </message>
    <message>
        <source>If one column is optional, all are optional in Table Schema.</source>
        <translation>Ở đó chỉ cần một cột tùy chọn là mọi cột đều tùy chọn.</translation>
    </message>
    <message>
        <source>The export does not trim text, and an unreadable cell fails only its type check. Python parses the cells: it accepts NaN, inf, 1_000 and one-digit days, and requires seconds in a time.</source>
        <translation>Ở đó văn bản không được cắt khoảng trắng, và ô không đọc được chỉ trượt phép kiểm kiểu. Python đọc các ô: nó nhận NaN, inf, 1_000 và ngày một chữ số, và cần giờ có cả giây.</translation>
    </message>
    <message>
        <source>%1 is not a local file. Download it, and import that.</source>
        <translation>%1 không phải tệp trên máy này. Hãy tải về rồi nhập tệp đó.</translation>
    </message>
    <message>
        <source>An empty string is always an empty cell in Rowgate.</source>
        <translation>Ở đây ô không có chữ luôn là ô trống.</translation>
    </message>
    <message>
        <source>A key with an empty column fails in Rowgate.</source>
        <translation>Ở đây khóa có phần trống thì không đạt.</translation>
    </message>
    <message>
        <source>Set the equivalent option in the suite&apos;s read section.</source>
        <translation>Hãy nêu cách đọc tệp trong phần read của bộ kiểm tra.</translation>
    </message>
    <message>
        <source>This is a file. The outputs need a directory.</source>
        <translation>Đây là một tệp. Các tệp xuất cần một thư mục.</translation>
    </message>
    <message>
        <source>A directory has the name of an output file. Choose another output directory.</source>
        <translation>Có thư mục trùng tên với một tệp xuất. Hãy chọn thư mục khác.</translation>
    </message>
    <message>
        <source>The directory contains earlier outputs (%1). Choose another, or replace them with --force.</source>
        <translation>Thư mục có tệp xuất cũ (%1). Hãy chọn thư mục khác hoặc thay chúng bằng --force.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Tests that found errors: %1 of %2.</source>
        <translation>Phép kiểm thấy lỗi: %1 trong %2.</translation>
    </message>
    <message>
        <source>The workbook could not be written completely. Check the free space and the permissions.</source>
        <translation>Không ghi được trọn vẹn sổ tính. Hãy xem dung lượng trống và quyền.</translation>
    </message>
    <message>
        <source>Correct the coloured cells. Red ones quarantine the row; amber ones are only warnings.</source>
        <translation>Hãy sửa các ô được tô màu. Ô đỏ khiến dòng bị cách ly; ô vàng chỉ là cảnh báo.</translation>
    </message>
    <message>
        <source>In %1, is %2 %3 or %4? The format is ambiguous, so the column is text until you choose one.</source>
        <translation>Trong %1, %2 là %3 hay %4? Các ô không cho biết, nên cột là văn bản cho tới khi bạn chọn.</translation>
    </message>
    <message>
        <source>A PostgreSQL table has no row order, so skip_last_rows does not apply. Exclude the rows with a query.</source>
        <translation>Bảng trong PostgreSQL không có dòng cuối. Hãy loại chúng bằng truy vấn thay cho skip_last_rows.</translation>
    </message>
    <message>
        <source>The directory contains outputs of the native engine. Choose another.</source>
        <translation>Thư mục này chứa kết quả của bộ máy native. Hãy chọn thư mục khác.</translation>
    </message>
    <message>
        <source>Spark wrote a different number of rows than it checked. On a cluster, --out must be a directory that every worker shares.</source>
        <translation>Spark đã ghi số dòng khác với số dòng đã kiểm tra. Trên cụm máy, --out phải là nơi mọi worker dùng chung.</translation>
    </message>
    <message>
        <source>A quoted cell continues past the end of its line. If cells contain line breaks, set read.multiline: true.</source>
        <translation>Một ô trong ngoặc kép kéo dài qua cuối dòng. Nếu ô có ngắt dòng, hãy ghi read.multiline: true.</translation>
    </message>
    <message>
        <source>Row %1 of this file is malformed. Open it in a spreadsheet, correct that row and save it again.</source>
        <translation>Dòng %1 của tệp này đã sai cấu trúc. Hãy mở tệp bằng bảng tính, sửa dòng đó rồi lưu lại.</translation>
    </message>
    <message>
        <source>The returned file has a column %2 that was not sent. Its values in these rows are not applied: %1.</source>
        <translation>Tệp gửi lại có cột %2 không được gửi đi. Nội dung của các dòng sau trong cột đó không được áp dụng: %1.</translation>
    </message>
    <message>
        <source>These decisions are neither remove nor accept, and are ignored: %1.</source>
        <translation>Các quyết định này không phải loại bỏ hay chấp nhận, nên không được tính: %1.</translation>
    </message>
    <message>
        <source>In row %1 of this file, _row and _check do not match. They were edited or sorted separately, or the table&apos;s read settings have changed.</source>
        <translation>Ở dòng %1 của tệp này, _row và _check không khớp nhau. Chúng đã bị sửa hoặc sắp xếp tách rời, hoặc bảng nay được đọc theo cách khác.</translation>
    </message>
    <message>
        <source>A spreadsheet may have reformatted the value automatically.</source>
        <translation>Có thể bảng tính đã tự định dạng lại giá trị.</translation>
    </message>
    <message>
        <source>Most of the row differs, so it may be a different row.</source>
        <translation>Phần lớn dòng đã khác đi nên có thể là một dòng khác.</translation>
    </message>
    <message>
        <source>The row&apos;s malformed cell was not corrected.</source>
        <translation>Dòng bị sai dạng ở một ô chưa được sửa.</translation>
    </message>
    <message>
        <source>This directory contains no table.</source>
        <translation>Thư mục này không có bảng nào.</translation>
    </message>
    <message>
        <source>This script assumes that all columns are stored as text. Name the table to get the exact SQL for it.</source>
        <translation>Dành cho bảng có mọi cột lưu dạng văn bản. Hãy nêu tên bảng để nhận đúng những gì sẽ chạy trên nó.</translation>
    </message>
    <message>
        <source>A mapping is expected, as in {test: [2, 5]}.</source>
        <translation>Cần các cặp, như {test: [2, 5]}.</translation>
    </message>
    <message>
        <source>Only Spark can write to an address. Name a directory here.</source>
        <translation>Chỉ Spark mới ghi được vào một địa chỉ. Hãy nêu một thư mục trên máy này.</translation>
    </message>
    <message>
        <source>This is a directory or a device. A report needs a file.</source>
        <translation>Đây là thư mục hoặc thiết bị. Báo cáo cần một tệp.</translation>
    </message>
    <message numerus="yes">
        <source>A spreadsheet reformatted %# [cell|cells] that did not fail. The table keeps its original format.</source>
        <translation>
            <numerusform>Bảng tính đã định dạng lại %# ô không có lỗi. Bảng vẫn giữ định dạng gốc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %# [row|rows] that this file lacks, the earlier fixes in %1 still apply.</source>
        <translation>
            <numerusform>Với %# dòng không có trong tệp này, các sửa đổi trước đó trong %1 vẫn được giữ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The directory contains the Parquet parts of one table, and also %1. Remove that, or name each table.</source>
        <translation>Thư mục chứa Parquet, vốn là một bảng, và cả %1. Hãy bỏ mục đó ra, hoặc nêu từng bảng.</translation>
    </message>
    <message>
        <source>This is a Delta, Iceberg or Hudi table, whose directory also contains outdated rows. Name it as a catalog table, with --engine spark.</source>
        <translation>Đây là bảng Delta, Iceberg hoặc Hudi, thư mục của nó còn giữ cả các dòng cũ. Hãy gọi nó như bảng trong danh mục, với --engine spark.</translation>
    </message>
    <message>
        <source>Row %1, above the header, has many values and may be data. If it is not, set read.header_row: %2.</source>
        <translation>Dòng %1, phía trên tiêu đề, có nhiều giá trị và có thể là dữ liệu. Nếu không phải, hãy ghi read.header_row: %2.</translation>
    </message>
    <message>
        <source>Row %1 was taken as the header and not checked, but it has a number, a date or an email address. Set read.header_row: 0 if the table has no header, or %1 if this is it.</source>
        <translation>Dòng %1 được coi là tiêu đề và không được kiểm tra, nhưng có số, ngày hoặc địa chỉ email. Hãy đặt read.header_row: 0 nếu bảng không có tiêu đề, hoặc %1 nếu đây đúng là tiêu đề.</translation>
    </message>
    <message>
        <source>A header cell is merged down to row %1, which was checked as data. Set read.header_rows: %2.</source>
        <translation>Một ô tiêu đề được gộp xuống dòng %1, và dòng đó đã được kiểm tra như dữ liệu. Hãy đặt read.header_rows: %2.</translation>
    </message>
    <message>
        <source>The rows have one cell more than the header. If the first column holds row names, set read.row_names: true.</source>
        <translation>Các dòng có nhiều hơn tiêu đề một ô. Nếu cột đầu chứa tên dòng, hãy đặt read.row_names: true.</translation>
    </message>
    <message>
        <source>The rows have one cell more than the header, so the first column was read as row names. Set read.row_names: true to confirm that, or false if it is wrong.</source>
        <translation>Các dòng có nhiều hơn tiêu đề một ô, nên cột đầu được đọc là tên dòng. Hãy đặt read.row_names: true để xác nhận, hoặc false nếu sai.</translation>
    </message>
    <message>
        <source>Only the records under %1 were checked, but the table may also be in: %2. Set read.sheet to the correct key.</source>
        <translation>Chỉ các bản ghi dưới %1 được kiểm tra, nhưng bảng cũng có thể nằm ở: %2. Hãy đặt khóa đúng làm read.sheet.</translation>
    </message>
    <message>
        <source>The JSON array is never closed, so the file is truncated or damaged. Ask for it again.</source>
        <translation>Mảng JSON không được đóng, nên tệp bị cụt hoặc hỏng. Hãy xin lại tệp.</translation>
    </message>
    <message>
        <source>There is text after the JSON array. A table is one array of objects, or an object on each line.</source>
        <translation>Sau mảng JSON còn nội dung khác. Bảng phải là một mảng đối tượng, hoặc mỗi dòng một đối tượng.</translation>
    </message>
    <message>
        <source>With these fixes row %1 would be lost: it is blank, or a stray quote above runs into it. To delete a row, use the decision remove.</source>
        <translation>Với các chỗ sửa này, dòng %1 sẽ bị mất: dòng trống hẳn, hoặc một dấu nháy lạc phía trên kéo dài tới nó. Muốn bỏ dòng, hãy ghi quyết định loại bỏ.</translation>
    </message>
    <message>
        <source>The parts store only some of the partition columns in their directory names. Name the parts one by one.</source>
        <translation>Các phần chỉ lưu một số cột dùng để đặt tên thư mục của chúng. Hãy nêu từng phần một.</translation>
    </message>
    <message>
        <source>The parts %1 and %2 differ in their columns or types. Check them separately.</source>
        <translation>Các phần %1 và %2 khác nhau về cột hoặc kiểu. Hãy kiểm tra riêng từng phần.</translation>
    </message>
    <message>
        <source>A query needs a database, and this is not one. Remove read.query or --query.</source>
        <translation>Truy vấn cần một cơ sở dữ liệu, mà đây thì không phải. Hãy bỏ read.query hoặc --query.</translation>
    </message>
    <message>
        <source>The address names a table, and a query is also set. Remove one of them.</source>
        <translation>Địa chỉ đã nêu một bảng mà lại có cả truy vấn. Hãy bỏ một trong hai.</translation>
    </message>
    <message>
        <source>One chunk of this file expands to more than the limit of %1 MB. Check it for stray cells far to the right, or for very long text.</source>
        <translation>Một phần nhỏ của tệp này tạo ra bảng lớn hơn giới hạn %1 MB. Hãy tìm các ô lạc ở xa bên phải hoặc văn bản quá dài.</translation>
    </message>
    <message>
        <source>The gzip file is damaged or truncated. Ask for it again.</source>
        <translation>Tệp gzip bị hỏng hoặc bị cụt. Hãy xin lại tệp.</translation>
    </message>
    <message>
        <source>The gzip file decompresses to more than the limit of %1 times its size. If you trust it, decompress it yourself.</source>
        <translation>Tệp gzip giải nén ra lớn hơn giới hạn %1 lần kích thước của nó. Nếu tin tưởng tệp, hãy tự giải nén.</translation>
    </message>
    <message>
        <source>The uncompressed workbook part %1 is larger than the limit of %2 MB. Save the sheet as CSV.</source>
        <translation>Khi giải nén, phần %1 của sổ tính lớn hơn giới hạn %2 MB. Hãy lưu trang thành CSV.</translation>
    </message>
    <message>
        <source>These sheets have the same columns as %1, and were not checked: %2. Check each with --sheet, or set read.sheet.</source>
        <translation>Các trang này có cùng cột với %1 và chưa được kiểm tra: %2. Hãy kiểm tra từng trang bằng --sheet, hoặc đặt read.sheet.</translation>
    </message>
    <message>
        <source>This is a zip file, but not a workbook. Extract it, and open the table in it.</source>
        <translation>Đây là tệp zip nhưng không phải sổ tính. Hãy giải nén rồi mở bảng bên trong.</translation>
    </message>
    <message>
        <source>A SQLite database cannot be read from a compressed file or a pipe. Name the file itself.</source>
        <translation>Không đọc được cơ sở dữ liệu SQLite đang nén hoặc qua ống dẫn. Hãy nêu chính tệp đó.</translation>
    </message>
    <message>
        <source>Spark does not format the values of %1 as the native engine does.</source>
        <translation>Spark viết các giá trị của %1 khác với bộ máy native.</translation>
    </message>
    <message>
        <source>Its text type cannot contain a null character.</source>
        <translation>Văn bản ở đó không chứa được ký tự null.</translation>
    </message>
    <message>
        <source>Its regular expressions allow a repeat count of at most 255.</source>
        <translation>Ở đó một mẫu chỉ lặp được một phần tối đa 255 lần.</translation>
    </message>
    <message>
        <source>Its regular expressions cannot match single bytes.</source>
        <translation>Ở đó một mẫu không khớp được từng byte.</translation>
    </message>
    <message>
        <source>The lookup %1 has over %2 rows, too many to embed in the query. Store it where the table is.</source>
        <translation>Bảng tra cứu %1 có hơn %2 dòng, quá nhiều để gửi kèm. Hãy đặt nó cùng nơi với bảng.</translation>
    </message>
    <message>
        <source>A cell does not match the format of the table&apos;s column. Set its format under the lookup&apos;s columns.</source>
        <translation>Một ô được viết khác với cột của bảng. Hãy nêu cách viết của nó trong columns của bảng tra cứu.</translation>
    </message>
    <message>
        <source>A cell has combining marks, and Spark cannot normalize text to Unicode NFC.</source>
        <translation>Một ô có dấu tổ hợp, mà Spark không chuyển được văn bản về dạng NFC của Unicode.</translation>
    </message>
    <message>
        <source>The aggregate has more digits than can be represented exactly.</source>
        <translation>Con số có nhiều chữ số hơn mức giữ được chính xác.</translation>
    </message>
    <message>
        <source>%1 is not a baseline. Write previous, median 7 (of up to %2 runs), or a row count.</source>
        <translation>%1 không phải mốc. Hãy viết previous, median 7 (tối đa %2 lần chạy) hoặc một số dòng.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Giá trị nhỏ nhất</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Giá trị lớn nhất</translation>
    </message>
    <message numerus="yes">
        <source>The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell.</source>
        <translation>
            <numerusform>Không xác định được con số: %# dòng sai cấu trúc hoặc có ô không đọc được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The aggregate is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell, first row %1.</source>
        <translation>
            <numerusform>Không biết được số liệu: %# dòng sai cấu trúc hoặc có ô không đọc được, đầu tiên là dòng %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The aggregate of %2 is unknown: %# [row is|rows are] malformed or [has|have] an unreadable cell, first row %1.</source>
        <translation>
            <numerusform>Không biết được số liệu của %2: %# dòng sai cấu trúc hoặc có ô không đọc được, đầu tiên là dòng %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No group fails, of %1.</source>
        <translation>Không nhóm nào lệch trong %1 nhóm.</translation>
    </message>
    <message numerus="yes">
        <source>%# [group|groups] of %1 [fails|fail]: %2.</source>
        <translation>
            <numerusform>%# trong %1 nhóm bị lệch: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates and times have no tolerance. Use min and max.</source>
        <translation>Ngày hoặc giờ không có dung sai. Hãy dùng min và max.</translation>
    </message>
    <message numerus="yes">
        <source>In %# [group|groups] every cell is empty, so the sum is 0. If that is expected, set allow_no_rows: true on the test.</source>
        <translation>
            <numerusform>Trong %# nhóm mọi ô đều trống, nên tổng là 0. Nếu điều đó đúng như dự kiến, hãy đặt allow_no_rows: true cho nó.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell is empty, so the sum is 0. If that is expected, set allow_no_rows: true on the test.</source>
        <translation>Mọi ô đều trống, nên tổng là 0. Nếu điều đó đúng như dự kiến, hãy đặt allow_no_rows: true cho nó.</translation>
    </message>
    <message>
        <source>The aggregate is undefined: there are too few values, or it would need over 38 digits.</source>
        <translation>Không có số liệu: có quá ít giá trị, hoặc cần hơn 38 chữ số.</translation>
    </message>
    <message>
        <source>Total or other aggregate</source>
        <translation>Tổng hoặc số liệu khác</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Hàm</translation>
    </message>
    <message>
        <source>Its function, if different</source>
        <translation>Hàm của bảng đó</translation>
    </message>
    <message>
        <source>Write a percentage of up to 100%, such as 5%.</source>
        <translation>Hãy viết tỷ lệ tối đa 100%, ví dụ 5%.</translation>
    </message>
    <message>
        <source>It has no baseline, so the column was not compared in full. A recorded run that passes the gate becomes the baseline for the next delivery.</source>
        <translation>Chưa có mốc nên cột chưa được so đầy đủ. Một lần chạy đã ghi và được qua sẽ thành mốc cho đợt giao sau.</translation>
    </message>
    <message>
        <source>Max. empty rate change</source>
        <translation>Tỷ lệ trống được lệch</translation>
    </message>
    <message>
        <source>Max. mean change</source>
        <translation>Trung bình được lệch</translation>
    </message>
    <message>
        <source>Max. distribution change</source>
        <translation>Phân bố được lệch</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Định dạng ngày</translation>
    </message>
    <message>
        <source>In the wrong position: %1.</source>
        <translation>Sai vị trí: %1.</translation>
    </message>
    <message>
        <source>Minimum columns</source>
        <translation>Số cột ít nhất</translation>
    </message>
    <message>
        <source>Maximum columns</source>
        <translation>Số cột nhiều nhất</translation>
    </message>
    <message>
        <source>Minimum length</source>
        <translation>Ít ký tự nhất</translation>
    </message>
    <message>
        <source>Maximum length</source>
        <translation>Nhiều ký tự nhất</translation>
    </message>
    <message>
        <source>Matches a regular expression</source>
        <translation>Khớp biểu thức chính quy</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Biểu thức chính quy</translation>
    </message>
    <message>
        <source>Minimum rows</source>
        <translation>Ít dòng nhất</translation>
    </message>
    <message>
        <source>Maximum rows</source>
        <translation>Nhiều dòng nhất</translation>
    </message>
    <message>
        <source>It has no baseline, so the row count was not compared. A recorded run that passes the gate becomes the baseline for the next delivery.</source>
        <translation>Chưa có mốc nên số dòng chưa được so. Một lần chạy đã ghi và được qua sẽ thành mốc cho đợt giao sau.</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Số giây cho phép</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dòng trùng lặp</translation>
    </message>
    <message>
        <source>%1 is neither an amount, such as 0.01, nor a percentage, such as 2.5%.</source>
        <translation>%1 không phải một lượng như 0.01, cũng không phải tỷ lệ như 2.5%.</translation>
    </message>
    <message>
        <source>%1 is neither a row count, such as 75, nor a percentage, such as 2.5%.</source>
        <translation>%1 không phải số dòng như 75, cũng không phải tỷ lệ như 2.5%.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of rows. For a percentage, write %2.</source>
        <translation>%1 không phải số dòng nguyên. Nếu là tỷ lệ, hãy viết %2.</translation>
    </message>
    <message>
        <source>The gate can never be reached: a test stops the delivery before that many rows are quarantined.</source>
        <translation>Không bao giờ chạm tới cổng: một phép kiểm chặn đợt giao trước khi số dòng bị cách ly đạt mức đó.</translation>
    </message>
    <message>
        <source>Its action is fail, but a bronze suite normally only warns.</source>
        <translation>Hành động là fail, trong bộ kiểm tra bronze vốn thường chỉ cảnh báo.</translation>
    </message>
    <message>
        <source>With a threshold of 100%, the schema&apos;s row tests cannot fail.</source>
        <translation>Với ngưỡng này, các phép kiểm dòng của lược đồ luôn đạt.</translation>
    </message>
    <message>
        <source>The suite quarantines rows, so it needs a limit. Add gate: {max_bad_rows: 2%}, with the value that the client agrees to.</source>
        <translation>Bộ kiểm tra có cách ly dòng nên cần một giới hạn. Hãy thêm gate: {max_bad_rows: 2%}, với con số khách hàng đồng ý.</translation>
    </message>
    <message>
        <source>The schema has %1 twice. Column names are case-insensitive.</source>
        <translation>Lược đồ có %1 hai lần. Chữ hoa hay thường không phân biệt các cột.</translation>
    </message>
    <message>
        <source>A map is required, as in {customers: customers.csv}.</source>
        <translation>Cần các cặp, như {customers: customers.csv}.</translation>
    </message>
    <message>
        <source>%1 is not a valid as-of date. Write a date as 2026-01-31.</source>
        <translation>%1 không phải ngày hợp lệ. Hãy viết ngày như 2026-01-31.</translation>
    </message>
    <message>
        <source>%1 cannot be quoted with square brackets. Put the name in double quotes.</source>
        <translation>%1 không thể nằm trong ngoặc vuông. Hãy đặt tên trong dấu nháy kép.</translation>
    </message>
    <message>
        <source>A map is required, as in {name: default}.</source>
        <translation>Cần các cặp, như {tên: mặc định}.</translation>
    </message>
    <message>
        <source>%1 is not a single separator character. Write a list, as in [&quot;.&quot;, &quot;,&quot;].</source>
        <translation>%1 không phải một dấu. Hãy viết danh sách, như [&quot;.&quot;, &quot;,&quot;].</translation>
    </message>
    <message>
        <source>Default action</source>
        <translation>Hành động mặc định</translation>
    </message>
    <message>
        <source>Quarantine rows (silver)</source>
        <translation>Cách ly dòng (silver)</translation>
    </message>
    <message>
        <source>Null values</source>
        <translation>Giá trị coi là trống</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>Từ có nghĩa là đúng</translation>
    </message>
    <message>
        <source>False values</source>
        <translation>Từ có nghĩa là sai</translation>
    </message>
    <message>
        <source>Max. quarantined rows</source>
        <translation>Cách ly tối đa</translation>
    </message>
    <message>
        <source>Quarantine whole groups by</source>
        <translation>Cách ly cả nhóm có cùng</translation>
    </message>
    <message>
        <source>A map is required, as in {old: new}.</source>
        <translation>Cần các cặp, như {cũ: mới}.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3, written without separators.</source>
        <translation>%1 không phải số nguyên từ %2 đến %3, viết không có dấu.</translation>
    </message>
    <message>
        <source>A percentage cannot be more than 100%.</source>
        <translation>Tỷ lệ không thể quá 100%.</translation>
    </message>
    <message>
        <source>A value is empty. Use a not_null test to check for empty cells.</source>
        <translation>Có giá trị trống. Ô trống là việc của phép kiểm not_null.</translation>
    </message>
    <message>
        <source>Quarantine the rows</source>
        <translation>Cách ly các dòng</translation>
    </message>
    <message>
        <source>Allow checking no rows</source>
        <translation>Không kiểm dòng nào cũng được</translation>
    </message>
    <message>
        <source>A map is required, as in {order_id: A7}.</source>
        <translation>Cần các cặp, như {order_id: A7}.</translation>
    </message>
    <message>
        <source>This change cannot be made while preserving the suite&apos;s formatting. Make it in a text editor.</source>
        <translation>Không thể thay đổi như vậy mà vẫn giữ cách viết của bộ kiểm tra. Hãy sửa bằng trình soạn thảo.</translation>
    </message>
    <message>
        <source>%1 could be %2, in the column&apos;s number format, or %3. Write it without a thousands separator, and with the column&apos;s decimal mark.</source>
        <translation>%1 có thể là %2, theo cách cột viết số, hoặc %3. Hãy viết không có dấu hàng nghìn và dùng dấu thập phân của cột.</translation>
    </message>
    <message>
        <source>%1 would be readable with %2.</source>
        <translation>%1 sẽ đọc được với %2.</translation>
    </message>
    <message>
        <source>%1 is not a format code. Use YYYY, YY, MM, M, MMM, DD, D, hh, h, mm, ss, A and Z, as in DD/MM/YYYY.</source>
        <translation>%1 không có nghĩa. Hãy dùng YYYY, YY, MM, M, MMM, DD, D, hh, h, mm, ss, A và Z, như DD/MM/YYYY.</translation>
    </message>
    <message>
        <source>Every rule is converted.</source>
        <translation>Mọi quy tắc đều được chuyển sang.</translation>
    </message>
    <message>
        <source>The run was cancelled. Choose Run to restart it.</source>
        <translation>Lần chạy đã bị hủy. Nút Chạy sẽ kiểm lại bảng.</translation>
    </message>
    <message>
        <source>Restart Rowgate to use this language. The translations are model-made.</source>
        <translation>Rowgate sẽ dùng ngôn ngữ này từ lần khởi động sau. Bản dịch do mô hình ngôn ngữ tạo ra.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>Row %1: %2, probably %3</source>
        <translation>Dòng %1: %2, có lẽ là %3</translation>
    </message>
    <message>
        <source>List the probable errors in a table that has no suite yet</source>
        <translation>Liệt kê các lỗi có thể có trong bảng chưa có bộ kiểm tra</translation>
    </message>
    <message>
        <source>Print the findings as JSON</source>
        <translation>In các phát hiện dưới dạng JSON</translation>
    </message>
    <message numerus="yes">
        <source>%1: %# [finding|findings]</source>
        <translation>
            <numerusform>%1: %# phát hiện</numerusform>
        </translation>
    </message>
    <message>
        <source>Patterns were learned from a sample of %1 of the %2 rows.</source>
        <translation>Các quy luật được rút ra từ mẫu gồm %1 trong số %2 dòng.</translation>
    </message>
    <message>
        <source>One or more deliveries, oldest first, or - for standard input</source>
        <translation>Một hoặc nhiều đợt giao, cũ nhất trước, hoặc - cho đầu vào chuẩn</translation>
    </message>
    <message>
        <source>%1 holds in %2 of the rows.</source>
        <translation>%1 đúng ở %2 số dòng.</translation>
    </message>
    <message>
        <source>%1 holds, apart from rounding, in %2 of the rows.</source>
        <translation>%1 đúng ở %2 số dòng, không kể làm tròn.</translation>
    </message>
    <message>
        <source>It looks like the table&apos;s key: %1 of its %2 values are distinct.</source>
        <translation>Có vẻ đây là khóa của bảng: %1 trong %2 giá trị là khác nhau.</translation>
    </message>
    <message>
        <source>%1 of the %2 rows have a value.</source>
        <translation>%1 trong %2 dòng có giá trị.</translation>
    </message>
    <message>
        <source>None of the %1 values is negative.</source>
        <translation>Không giá trị nào trong %1 giá trị là số âm.</translation>
    </message>
    <message>
        <source>Over 99% of the %1 values are 0 or more.</source>
        <translation>Hơn 99% trong %1 giá trị là từ 0 trở lên.</translation>
    </message>
    <message>
        <source>%1 of the %2 values are in this list.</source>
        <translation>%1 trong %2 giá trị nằm trong danh sách này.</translation>
    </message>
    <message>
        <source>%1 is empty in all %2 rows.</source>
        <translation>%1 trống ở cả %2 dòng.</translation>
    </message>
    <message>
        <source>%1 has leading or trailing white space in %2 of its %3 values.</source>
        <translation>%1 có khoảng trắng ở đầu hoặc cuối tại %2 trong %3 giá trị.</translation>
    </message>
    <message>
        <source>%1 has garbled characters: some text was decoded with the wrong encoding.</source>
        <translation>%1 có ký tự bị lỗi: một phần văn bản đã được đọc bằng sai bảng mã.</translation>
    </message>
    <message>
        <source>%1 appears to be truncated: %2 values have exactly %3 characters, and none has more.</source>
        <translation>%1 có vẻ bị cắt cụt: %2 giá trị có đúng %3 ký tự và không giá trị nào dài hơn.</translation>
    </message>
    <message>
        <source>%1 is mostly empty, but has %2 different single letters, which may be stray keystrokes.</source>
        <translation>%1 phần lớn trống nhưng có %2 chữ cái đơn lẻ khác nhau, có thể do gõ nhầm.</translation>
    </message>
    <message>
        <source>%1 has units or stray text in numbers: %2 of its values are plain numbers.</source>
        <translation>%1 có đơn vị hoặc chữ lẫn trong số: %2 giá trị là số thuần.</translation>
    </message>
    <message>
        <source>All %1 rows have a value in %2.</source>
        <translation>Cả %1 dòng đều có giá trị ở %2.</translation>
    </message>
    <message numerus="yes">
        <source>Rows with the same %1 have the same %2 in %3 of cases, across %# [group|groups].</source>
        <translation>
            <numerusform>Các dòng có cùng %1 có cùng %2 trong %3 trường hợp, trên %# nhóm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [cell is|cells are] empty although the group has a value.</source>
        <translation>
            <numerusform>%# ô bị trống dù nhóm có giá trị.</numerusform>
        </translation>
    </message>
    <message>
        <source>The duplicates add %1 to %2, whose sum is %3.</source>
        <translation>Các dòng trùng cộng thêm %1 vào %2, có tổng là %3.</translation>
    </message>
    <message>
        <source>No row equals another row in every column.</source>
        <translation>Không có dòng nào giống một dòng khác ở mọi cột.</translation>
    </message>
    <message numerus="yes">
        <source>%# [row is a duplicate|rows are duplicates] of an earlier row in every column: row %1 repeats row %2.</source>
        <translation>
            <numerusform>%# dòng trùng với một dòng trước đó ở mọi cột: dòng %1 lặp lại dòng %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row|rows] of a sample</source>
        <translation>
            <numerusform>%# dòng trong mẫu</numerusform>
        </translation>
    </message>
    <message>
        <source>The same rows are unusual in several columns: %1. They may be totals, notes or shifted rows.</source>
        <translation>Cùng các dòng này bất thường ở nhiều cột: %1. Có thể đó là dòng tổng, ghi chú hoặc dòng bị lệch.</translation>
    </message>
    <message>
        <source>The values that fit %1 are under %2.</source>
        <translation>Các giá trị phù hợp với %1 nằm dưới %2.</translation>
    </message>
    <message>
        <source>The header seems out of step with the data.</source>
        <translation>Dòng tiêu đề có vẻ bị lệch so với dữ liệu.</translation>
    </message>
    <message>
        <source>Some rows are malformed: they do not have the header&apos;s shape.</source>
        <translation>Một số dòng sai cấu trúc: chúng không có dạng của dòng tiêu đề.</translation>
    </message>
    <message>
        <source>%1 has unreadable cells: %2 of its values read as %3.</source>
        <translation>%1 có ô không đọc được: %2 giá trị đọc được là %3.</translation>
    </message>
    <message>
        <source>%1 together look like a key: they identify %2 of the rows.</source>
        <translation>%1 gộp lại trông như một khóa: chúng xác định %2 số dòng.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rises from row to row, but %# [row repeats|rows repeat] an earlier value out of order.</source>
        <translation>
            <numerusform>%1 tăng dần theo từng dòng, nhưng %# dòng lặp lại một giá trị trước đó, sai thứ tự.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a different value in nearly every row, but %# [row repeats|rows repeat] the value of an unrelated row.</source>
        <translation>
            <numerusform>%1 có giá trị khác nhau ở hầu hết các dòng, nhưng %# dòng lặp lại giá trị của một dòng không liên quan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some values of %1 are far from all the others.</source>
        <translation>Một số giá trị của %1 lệch xa tất cả các giá trị khác.</translation>
    </message>
    <message>
        <source>%1 is %2 in most rows, and its other values are scattered around that.</source>
        <translation>%1 là %2 ở phần lớn các dòng, các giá trị còn lại nằm rải rác quanh đó.</translation>
    </message>
    <message>
        <source>Some values of %1 are far from all the others: the median is %2, and a plausible value is %3.</source>
        <translation>Một số giá trị của %1 lệch xa tất cả các giá trị khác: trung vị là %2, giá trị hợp lý là %3.</translation>
    </message>
    <message>
        <source>%1 has placeholders for missing values.</source>
        <translation>%1 có giá trị giữ chỗ thay cho giá trị bị thiếu.</translation>
    </message>
    <message>
        <source>%1 has placeholders for missing values: %2.</source>
        <translation>%1 có giá trị giữ chỗ thay cho giá trị bị thiếu: %2.</translation>
    </message>
    <message>
        <source>%1 has placeholders that are read as empty cells: %2.</source>
        <translation>%1 có giá trị giữ chỗ được đọc là ô trống: %2.</translation>
    </message>
    <message>
        <source>%1 has spreadsheet error values: %2.</source>
        <translation>%1 có giá trị lỗi của bảng tính: %2.</translation>
    </message>
    <message numerus="yes">
        <source>In a sample, %# [row fails|rows fail] it.</source>
        <translation>
            <numerusform>Trong mẫu, %# dòng không đạt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most values of %1 are email addresses, so all should be.</source>
        <translation>Phần lớn giá trị của %1 là địa chỉ email, nên tất cả đều phải như vậy.</translation>
    </message>
    <message>
        <source>Most values of %1 are UUIDs, so all should be.</source>
        <translation>Phần lớn giá trị của %1 là UUID, nên tất cả đều phải như vậy.</translation>
    </message>
    <message>
        <source>%1 mixes units or spellings: %2 of its values are a number followed by %3.</source>
        <translation>%1 lẫn nhiều đơn vị hoặc cách viết: %2 giá trị là một số theo sau bởi %3.</translation>
    </message>
    <message>
        <source>%1 is read as text, but every value is a number followed by %2.</source>
        <translation>%1 được đọc là văn bản, nhưng mọi giá trị đều là một số theo sau bởi %2.</translation>
    </message>
    <message>
        <source>In %1, %2 of the values have a shape like %3.</source>
        <translation>Trong %1, %2 giá trị có dạng như %3.</translation>
    </message>
    <message>
        <source>%1 has values of an unusual shape: %2 of its values have a shape like %3.</source>
        <translation>%1 có giá trị mang dạng bất thường: %2 giá trị có dạng như %3.</translation>
    </message>
    <message>
        <source>%1 has lowercase letters, but %2 of its values are in uppercase.</source>
        <translation>%1 có chữ thường, nhưng %2 giá trị được viết hoa toàn bộ.</translation>
    </message>
    <message>
        <source>%1 has values that start with a lowercase letter, but %2 of its values do not.</source>
        <translation>%1 có giá trị bắt đầu bằng chữ thường, nhưng %2 giá trị thì không.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %# rare [variant|variants] of more common spellings.</source>
        <translation>
            <numerusform>%1 có %# biến thể hiếm của những cách viết phổ biến hơn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %# rare [variant|variants] of more common spellings, such as %2 for %3.</source>
        <translation>
            <numerusform>%1 có %# biến thể hiếm của những cách viết phổ biến hơn, chẳng hạn %2 thay cho %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has empty cells.</source>
        <translation>%1 có ô trống.</translation>
    </message>
    <message>
        <source>%1 has duplicate values.</source>
        <translation>%1 có giá trị trùng lặp.</translation>
    </message>
    <message>
        <source>%1 has values outside the expected range.</source>
        <translation>%1 có giá trị nằm ngoài khoảng dự kiến.</translation>
    </message>
    <message>
        <source>%1 has values with an unusual shape.</source>
        <translation>%1 có giá trị có dạng bất thường.</translation>
    </message>
    <message>
        <source>%1 has unexpected values.</source>
        <translation>%1 có giá trị không mong đợi.</translation>
    </message>
    <message>
        <source>%1 is sometimes before %2.</source>
        <translation>%1 đôi khi trước %2.</translation>
    </message>
    <message>
        <source>%1: found %2, but most rows of its group have %3.</source>
        <translation>%1: thấy %2, nhưng phần lớn các dòng trong nhóm có %3.</translation>
    </message>
    <message>
        <source>Row %1 has a correction in %2, a column that a split added. The suite&apos;s splits have changed since. Restore them, or discard the correction.</source>
        <translation>Dòng %1 có chỉnh sửa ở %2, cột được thêm khi tách. Các phép tách của bộ kiểm tra đã thay đổi từ đó. Hãy khôi phục chúng hoặc bỏ chỉnh sửa.</translation>
    </message>
    <message>
        <source>Most rows were not checked, because bounds need at least %1 values.</source>
        <translation>Phần lớn các dòng chưa được kiểm tra vì cần ít nhất %1 giá trị để tính giới hạn.</translation>
    </message>
    <message>
        <source>%1: found %2, expected %3.</source>
        <translation>%1: tìm thấy %2, mong đợi %3.</translation>
    </message>
    <message>
        <source>%1: found %2, unlike row %3.</source>
        <translation>%1: thấy %2, khác với dòng %3.</translation>
    </message>
    <message numerus="yes">
        <source>The suite&apos;s fixes changed %# [cell|cells] before the tests ran.</source>
        <translation>
            <numerusform>Các phép sửa của bộ kiểm tra đã đổi %# ô trước khi kiểm.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export checks the cells without the suite&apos;s fixes, and adds no columns.</source>
        <translation>Bản xuất kiểm các ô mà không áp dụng phép sửa của bộ kiểm tra, và không thêm cột.</translation>
    </message>
    <message>
        <source>Suggested values</source>
        <translation>Giá trị gợi ý</translation>
    </message>
    <message>
        <source>The column _suggested lists likely corrections. To use one, type it into the coloured cell.</source>
        <translation>Cột _suggested liệt kê các giá trị sửa có khả năng đúng. Để dùng, hãy nhập giá trị đó vào ô được tô màu.</translation>
    </message>
    <message>
        <source>The returned file repeats a change in %1. To make it in every delivery, add this under fixes: %2</source>
        <translation>Tệp gửi lại lặp lại một thay đổi ở %1. Để áp dụng cho mọi đợt giao, hãy thêm dòng này vào fixes: %2</translation>
    </message>
    <message>
        <source>The suite has fixes, which only the native engine applies.</source>
        <translation>Bộ kiểm tra có phép sửa mà chỉ bộ máy native mới áp dụng được.</translation>
    </message>
    <message>
        <source>If a fix was edited or removed after the file was sent, recheck it with the fixes that the suite had then.</source>
        <translation>Nếu một phép sửa đã bị đổi hoặc xóa sau khi gửi tệp, hãy kiểm lại với các phép sửa mà bộ kiểm tra có lúc đó.</translation>
    </message>
    <message>
        <source>A fix cannot use %1, which matches one byte.</source>
        <translation>Phép sửa không dùng được %1, vì nó khớp với một byte.</translation>
    </message>
    <message>
        <source>In the replacement, a backslash must be followed by the number of a group or by a backslash.</source>
        <translation>Trong văn bản thay thế, sau dấu gạch chéo ngược phải là số của một nhóm hoặc một dấu gạch chéo ngược.</translation>
    </message>
    <message>
        <source>A fix puts a separator or a line break into a cell, but the table is read without quotes.</source>
        <translation>Một phép sửa đưa dấu phân cách hoặc dấu xuống dòng vào ô, nhưng bảng được đọc không có dấu nháy.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, replace %# [value|values]</source>
        <translation>
            <numerusform>Trong %1, thay %# giá trị</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, replace %2 with %3</source>
        <translation>Trong %1, thay %2 bằng %3</translation>
    </message>
    <message>
        <source>Convert %1 to upper case</source>
        <translation>Chuyển %1 thành chữ hoa</translation>
    </message>
    <message>
        <source>Convert %1 to lower case</source>
        <translation>Chuyển %1 thành chữ thường</translation>
    </message>
    <message>
        <source>Convert %1 to title case</source>
        <translation>Viết hoa chữ đầu mỗi từ trong %1</translation>
    </message>
    <message>
        <source>Replace values</source>
        <translation>Thay giá trị</translation>
    </message>
    <message>
        <source>Replace by regular expression</source>
        <translation>Thay bằng biểu thức chính quy</translation>
    </message>
    <message>
        <source>Change case</source>
        <translation>Đổi chữ hoa, chữ thường</translation>
    </message>
    <message>
        <source>Split into two columns</source>
        <translation>Tách thành hai cột</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Thay bằng</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>Chuyển thành</translation>
    </message>
    <message>
        <source>UPPER CASE</source>
        <translation>CHỮ HOA</translation>
    </message>
    <message>
        <source>lower case</source>
        <translation>chữ thường</translation>
    </message>
    <message>
        <source>Title Case</source>
        <translation>Viết Hoa Chữ Đầu</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>Tách tại</translation>
    </message>
    <message>
        <source>The first separator</source>
        <translation>Dấu phân cách đầu tiên</translation>
    </message>
    <message>
        <source>The last separator</source>
        <translation>Dấu phân cách cuối cùng</translation>
    </message>
    <message>
        <source>In %1, replace matches of %2 with %3</source>
        <translation>Trong %1, thay phần khớp với %2 bằng %3</translation>
    </message>
    <message>
        <source>An invalid fix</source>
        <translation>Phép sửa không hợp lệ</translation>
    </message>
    <message>
        <source>Split %1 at %2 into %3</source>
        <translation>Tách %1 tại %2 thành %3</translation>
    </message>
    <message>
        <source>%1 cannot occur after the change of case above this fix.</source>
        <translation>%1 không thể xuất hiện sau phép đổi chữ hoa, chữ thường phía trên phép sửa này.</translation>
    </message>
    <message>
        <source>This fix replaces %1 with itself.</source>
        <translation>Phép sửa này thay %1 bằng chính nó.</translation>
    </message>
    <message>
        <source>In a replacement, %1 is literal text. Write %2 for the first group.</source>
        <translation>Trong văn bản thay thế, %1 là văn bản thường. Hãy viết %2 cho nhóm đầu tiên.</translation>
    </message>
    <message>
        <source>%1 cannot be both the dependent column and in the determinant.</source>
        <translation>%1 không thể vừa là cột phụ thuộc vừa thuộc các cột xác định.</translation>
    </message>
    <message>
        <source>Rows with the same %1 must have the same %2</source>
        <translation>Các dòng có cùng %1 phải có cùng %2</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Phụ thuộc</translation>
    </message>
    <message>
        <source>Rows with the same</source>
        <translation>Các dòng có cùng</translation>
    </message>
    <message>
        <source>Must agree on</source>
        <translation>Phải giống nhau ở</translation>
    </message>
    <message>
        <source>Pass an empty dependent cell</source>
        <translation>Chấp nhận ô phụ thuộc trống</translation>
    </message>
    <message>
        <source>No leading or trailing white space</source>
        <translation>Không có khoảng trắng ở đầu hoặc cuối</translation>
    </message>
    <message>
        <source>%1 must have no leading or trailing white space</source>
        <translation>%1 không được có khoảng trắng ở đầu hoặc cuối</translation>
    </message>
    <message>
        <source>No encoding errors</source>
        <translation>Không có lỗi mã hóa</translation>
    </message>
    <message>
        <source>%1 must have no encoding errors</source>
        <translation>%1 không được có lỗi mã hóa</translation>
    </message>
    <message>
        <source>%1 needs a number, date or time type in the schema.</source>
        <translation>%1 cần có kiểu số, ngày hoặc giờ trong lược đồ.</translation>
    </message>
    <message>
        <source>It must be a number from 1 to 1000.</source>
        <translation>Phải là một số từ 1 đến 1000.</translation>
    </message>
    <message>
        <source>%1 must not be far from its usual values</source>
        <translation>%1 không được lệch xa các giá trị thường gặp</translation>
    </message>
    <message>
        <source>%1 must not be far from its usual values for the same %2</source>
        <translation>%1 không được lệch xa các giá trị thường gặp của cùng %2</translation>
    </message>
    <message>
        <source>No outliers</source>
        <translation>Không có giá trị ngoại lai</translation>
    </message>
    <message>
        <source>Deviations from the median</source>
        <translation>Số độ lệch so với trung vị</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Phân phối</translation>
    </message>
    <message>
        <source>May be skewed, like amounts</source>
        <translation>Có thể lệch, như số tiền</translation>
    </message>
    <message>
        <source>Symmetric, like measurements</source>
        <translation>Đối xứng, như số đo</translation>
    </message>
    <message>
        <source>%1 is not text, so it has no spelling to check.</source>
        <translation>%1 không phải là văn bản nên không có cách viết để kiểm tra.</translation>
    </message>
    <message>
        <source>%1 must not differ from a common value only by case, spacing, accents or word order</source>
        <translation>%1 không được chỉ khác một giá trị phổ biến ở chữ hoa thường, khoảng trắng, dấu hoặc thứ tự từ</translation>
    </message>
    <message>
        <source>%1 must not be a rare variant of a common value</source>
        <translation>%1 không được là biến thể hiếm của một giá trị phổ biến</translation>
    </message>
    <message>
        <source>%1 must not contain a rare variant of a common value or word</source>
        <translation>%1 không được chứa biến thể hiếm của một giá trị hoặc từ phổ biến</translation>
    </message>
    <message>
        <source>%1, except for %2</source>
        <translation>%1, ngoại trừ %2</translation>
    </message>
    <message>
        <source>Consistent spelling</source>
        <translation>Cách viết nhất quán</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>Case, spacing, accents and word order</source>
        <translation>Chữ hoa thường, khoảng trắng, dấu và thứ tự từ</translation>
    </message>
    <message>
        <source>Also mistyped values</source>
        <translation>Cả giá trị gõ sai</translation>
    </message>
    <message>
        <source>Also mistyped words within values</source>
        <translation>Cả từ gõ sai bên trong giá trị</translation>
    </message>
    <message>
        <source>Correct values</source>
        <translation>Các giá trị đúng</translation>
    </message>
    <message>
        <source>One value has two different replacements.</source>
        <translation>Một giá trị có hai giá trị thay thế khác nhau.</translation>
    </message>
    <message>
        <source>A split needs two new columns.</source>
        <translation>Phép tách cần hai cột mới.</translation>
    </message>
    <message>
        <source>%1 must be a new column: one with no position, which no fix before this one uses.</source>
        <translation>%1 phải là cột mới: không có position và chưa được phép sửa nào phía trước dùng.</translation>
    </message>
    <message>
        <source>%1 is a forbidden column, so no fix can use it.</source>
        <translation>%1 là cột bị cấm, nên không phép sửa nào dùng được.</translation>
    </message>
    <message>
        <source>The table already has a column %1.</source>
        <translation>Bảng đã có cột %1.</translation>
    </message>
    <message numerus="yes">
        <source>Change %# [cell|cells]</source>
        <translation>
            <numerusform>Đổi %# ô</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [fix|fixes]</source>
        <translation>
            <numerusform>%# phép sửa</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching for findings…</source>
        <translation>Đang tìm các phát hiện…</translation>
    </message>
    <message>
        <source>The search for findings did not finish.</source>
        <translation>Việc tìm các phát hiện chưa hoàn tất.</translation>
    </message>
    <message>
        <source>There are no open findings.</source>
        <translation>Không còn phát hiện nào cần xem.</translation>
    </message>
    <message numerus="yes">
        <source>%# [finding|findings] to review.</source>
        <translation>
            <numerusform>%# phát hiện cần xem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%# [row matches|rows match] the schema. Nothing else is checked.</source>
        <translation>
            <numerusform>%# dòng khớp với lược đồ. Chưa kiểm tra gì khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tests yet, so only the schema is checked.</source>
        <translation>Chưa có phép kiểm nào, nên chỉ lược đồ được kiểm tra.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Tìm trong:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Loại tệp:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Thư mục:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Chọn</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
</context>
<context>
    <name>TestStatusInfo</name>
    <message>
        <source>This stops the delivery.</source>
        <translation>Điều này chặn đợt giao.</translation>
    </message>
    <message>
        <source>needs correcting</source>
        <translation>cần sửa</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>đang kiểm…</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>chưa kiểm</translation>
    </message>
    <message>
        <source>%1 (was: %2)</source>
        <translation>%1 (trước đó: %2)</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Đã cũ: %1</translation>
    </message>
    <message>
        <source>%1 · %2 quarantined</source>
        <translation>%1 · cách ly %2</translation>
    </message>
    <message>
        <source>%1 · %2 with warnings</source>
        <translation>%1 · cảnh báo %2</translation>
    </message>
    <message>
        <source>%1 · check its definition</source>
        <translation>%1 · hãy xem lại định nghĩa</translation>
    </message>
    <message>
        <source>the columns match</source>
        <translation>các cột khớp</translation>
    </message>
</context>
<context>
    <name>VariantsDialog</name>
    <message>
        <source>Case or spacing</source>
        <translation>Chữ hoa hoặc khoảng trắng</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Dấu</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>Thứ tự từ</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Chính tả</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Designs and runs tests of tables.</source>
        <translation>Thiết kế và chạy các phép kiểm cho bảng.</translation>
    </message>
    <message>
        <source>Open a bundled example.</source>
        <translation>Mở một ví dụ kèm theo.</translation>
    </message>
    <message>
        <source>A table or a suite.</source>
        <translation>Một bảng hoặc bộ kiểm tra.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Chart</name>
    <message>
        <source>Save the chart as PNG or PDF</source>
        <translation>Lưu biểu đồ thành PNG hoặc PDF</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Đã cũ: %1</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Lưu biểu đồ</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Đã lưu %1.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>Không ghi được %1.</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Tài liệu PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Ảnh PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ClauseList</name>
    <message>
        <source>Add a comparison</source>
        <translation>Thêm phép so sánh</translation>
    </message>
    <message>
        <source>one; another; a third</source>
        <translation>một; hai; ba</translation>
    </message>
    <message>
        <source>a value, or [a column]</source>
        <translation>giá trị, hoặc [một cột]</translation>
    </message>
    <message>
        <source>Remove this comparison</source>
        <translation>Bỏ phép so sánh này</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Phép so sánh</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnHeader</name>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>new</source>
        <translation>mới</translation>
    </message>
    <message>
        <source>Abc</source>
        <translation>Abc</translation>
    </message>
    <message>
        <source>123</source>
        <translation>123</translation>
    </message>
    <message>
        <source>1.5</source>
        <translation>1.5</translation>
    </message>
    <message>
        <source>yes/no</source>
        <translation>có/không</translation>
    </message>
    <message>
        <source>date</source>
        <translation>ngày</translation>
    </message>
    <message>
        <source>date+time</source>
        <translation>ngày+giờ</translation>
    </message>
    <message>
        <source>time</source>
        <translation>giờ</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>mẫu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click a part of the bar to see its rows.</source>
        <translation>Bấm vào một phần của thanh để xem các dòng.</translation>
    </message>
    <message>
        <source>These counts cover the first rows only.</source>
        <translation>Số liệu này chỉ tính các dòng đầu.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnMenu</name>
    <message>
        <source>Add this column to the schema</source>
        <translation>Thêm cột này vào lược đồ</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Thêm cột</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 là %2</translation>
    </message>
    <message>
        <source>Show the rows where %1</source>
        <translation>Hiện các dòng có %1</translation>
    </message>
    <message>
        <source>Show the rows where it is</source>
        <translation>Hiện các dòng có ô</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Hợp lệ</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Không đọc được</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Thêm phép kiểm</translation>
    </message>
    <message>
        <source>counting…</source>
        <translation>đang đếm…</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>đều đạt</translation>
    </message>
    <message>
        <source>Treat %1 as empty</source>
        <translation>Coi %1 là trống</translation>
    </message>
    <message>
        <source>Treat a value as empty</source>
        <translation>Coi một giá trị là trống</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Đọc là</translation>
    </message>
    <message>
        <source>Change a column&apos;s type</source>
        <translation>Đổi kiểu cột</translation>
    </message>
    <message>
        <source>Edit the column</source>
        <translation>Sửa cột</translation>
    </message>
    <message>
        <source>fails %1</source>
        <translation>%1 không đạt</translation>
    </message>
    <message>
        <source>Fix the values</source>
        <translation>Sửa các giá trị</translation>
    </message>
    <message>
        <source>Merge variants…</source>
        <translation>Gộp các biến thể…</translation>
    </message>
    <message>
        <source>Remove the fix: %1</source>
        <translation>Xóa phép sửa: %1</translation>
    </message>
    <message>
        <source>Remove a fix</source>
        <translation>Xóa một phép sửa</translation>
    </message>
    <message>
        <source>Show all fixes</source>
        <translation>Hiện mọi phép sửa</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ColumnPane</name>
    <message>
        <source>The column&apos;s profile</source>
        <translation>Hồ sơ của cột</translation>
    </message>
    <message>
        <source>The column&apos;s values</source>
        <translation>Các giá trị của cột</translation>
    </message>
    <message>
        <source>A column&apos;s profile shows here once the table has been read.</source>
        <translation>Hồ sơ của cột sẽ hiện ở đây sau khi đọc xong bảng.</translation>
    </message>
    <message>
        <source>Its values are hidden.</source>
        <translation>Các giá trị đang được ẩn.</translation>
    </message>
    <message>
        <source>Every cell is empty.</source>
        <translation>Mọi ô đều trống.</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, chỉ các dòng đầu</translation>
    </message>
    <message>
        <source>%1 has the shape %2</source>
        <translation>%1 có dạng %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 là %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ComparePane</name>
    <message>
        <source>From</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>to</source>
        <translation>đến</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Lần trước</translation>
    </message>
    <message>
        <source>Later run</source>
        <translation>Lần sau</translation>
    </message>
    <message>
        <source>Drift is measured from the later run from now on, even if it was blocked.</source>
        <translation>Từ nay biến động được đo từ lần chạy sau, kể cả khi lần đó bị chặn.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Các thay đổi</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Thay đổi</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Phép kiểm</translation>
    </message>
    <message>
        <source>Once runs are recorded, any two can be compared here.</source>
        <translation>Khi đã ghi các lần chạy, bạn có thể so sánh hai lần bất kỳ ở đây.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Hiện tại</translation>
    </message>
    <message>
        <source>Rows: %1, then %2. Quarantined: %3, then %4.</source>
        <translation>Số dòng: %1, rồi %2. Bị cách ly: %3, rồi %4.</translation>
    </message>
    <message>
        <source>Stop using run %1 (%2, %3, %4) as the accepted baseline? Its own verdict then decides whether it is one.</source>
        <translation>Ngừng dùng lần chạy %1 (%2, %3, %4) làm mốc đã chấp nhận? Khi đó kết luận của chính nó sẽ quyết định nó có là mốc hay không.</translation>
    </message>
    <message>
        <source>Measure drift from run %1 (%2, %3, %4) from now on, whatever its verdict? This can be revoked here.</source>
        <translation>Từ giờ đo độ lệch so với lần chạy %1 (%2, %3, %4), bất kể kết luận của nó? Có thể thu hồi tại đây.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Chấp nhận</translation>
    </message>
    <message>
        <source>Accept as the baseline…</source>
        <translation>Lấy làm mốc…</translation>
    </message>
    <message>
        <source>Revoke run %1 as the baseline…</source>
        <translation>Thu hồi mốc ở lần chạy %1…</translation>
    </message>
    <message>
        <source>Accept run %1 as the baseline…</source>
        <translation>Lấy lần chạy %1 làm mốc…</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ConditionField</name>
    <message>
        <source>Only if…</source>
        <translation>Chỉ khi…</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Trình dựng</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>If all of these are true</source>
        <translation>Nếu tất cả đều đúng</translation>
    </message>
    <message>
        <source>If any of these is true</source>
        <translation>Nếu một điều đúng</translation>
    </message>
    <message>
        <source>All of these must be true</source>
        <translation>Tất cả phải đúng</translation>
    </message>
    <message>
        <source>Any of these must be true</source>
        <translation>Một điều phải đúng</translation>
    </message>
    <message>
        <source>Skip rows where these are empty</source>
        <translation>Bỏ qua dòng có các ô này trống</translation>
    </message>
    <message>
        <source>Condition editing mode</source>
        <translation>Cách sửa điều kiện</translation>
    </message>
    <message>
        <source>This condition is too complex for the builder.</source>
        <translation>Điều kiện này phức tạp hơn mức trình dựng hiển thị được.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ConnectionDialog</name>
    <message>
        <source>Open a database table</source>
        <translation>Mở bảng trong cơ sở dữ liệu</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Cơ sở dữ liệu</translation>
    </message>
    <message>
        <source>Data source</source>
        <translation>Nguồn dữ liệu</translation>
    </message>
    <message>
        <source>Its name, or Driver={…};Server=…</source>
        <translation>Tên của nó, hoặc Driver={…};Server=…</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Người dùng</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>Kept until Rowgate is closed, and never saved</source>
        <translation>Giữ đến khi đóng Rowgate, không bao giờ lưu</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>Find a table</source>
        <translation>Tìm bảng</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Các bảng</translation>
    </message>
    <message>
        <source>Or a query: SELECT …</source>
        <translation>Hoặc một truy vấn: SELECT …</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Truy vấn</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Rowgate only reads, and changes nothing in the database.</source>
        <translation>Rowgate chỉ đọc, không thay đổi gì trong cơ sở dữ liệu.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Đang kết nối…</translation>
    </message>
    <message>
        <source>Choose a table.</source>
        <translation>Hãy chọn một bảng.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Ví dụ %1</translation>
    </message>
    <message>
        <source>This database has no visible tables.</source>
        <translation>Cơ sở dữ liệu này không có bảng nào để hiện.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Corrections</name>
    <message>
        <source>Correct a cell</source>
        <translation>Sửa một ô</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DeliveryDialog</name>
    <message>
        <source>Values for this delivery</source>
        <translation>Giá trị cho đợt giao này</translation>
    </message>
    <message>
        <source>Today, or a day such as 2026-01-31</source>
        <translation>Hôm nay, hoặc một ngày như 2026-01-31</translation>
    </message>
    <message>
        <source>Check as of</source>
        <translation>Kiểm theo ngày</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Áp dụng</translation>
    </message>
    <message>
        <source>Choose the table…</source>
        <translation>Chọn bảng…</translation>
    </message>
    <message>
        <source>These values apply until another suite is opened, and are not saved in the suite.</source>
        <translation>Chúng có hiệu lực tới khi mở bộ kiểm tra khác và không được lưu vào bộ này.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DistributionChart</name>
    <message>
        <source>Distribution</source>
        <translation>Phân bố</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>nhỏ hơn %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 trở lên</translation>
    </message>
    <message>
        <source>from %1 to below %2</source>
        <translation>từ %1 đến dưới %2</translation>
    </message>
    <message>
        <source>The distribution shows here once the table has been read.</source>
        <translation>Phân bố sẽ hiện ở đây sau khi đọc xong bảng.</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>Độ dài của %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 là %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, chỉ các dòng đầu</translation>
    </message>
    <message>
        <source>This column has no valid values to plot.</source>
        <translation>Cột này không có giá trị để vẽ phân bố.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Document</name>
    <message>
        <source>Reload the suite</source>
        <translation>Nạp lại bộ kiểm tra</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::DraftRecovery</name>
    <message>
        <source>Restore the corrections</source>
        <translation>Khôi phục các chỗ sửa</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::EditorContext</name>
    <message>
        <source>Add a test</source>
        <translation>Thêm phép kiểm</translation>
    </message>
    <message>
        <source>Change how the table is read</source>
        <translation>Đổi cách đọc bảng</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>Chấp nhận một phát hiện</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::EditorPane</name>
    <message>
        <source>Editor</source>
        <translation>Khung sửa</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Bộ kiểm tra</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Cách đọc</translation>
    </message>
    <message>
        <source>This test is at line %1 of the rule file %2, which other suites may share. Change it there, in a text editor.</source>
        <translation>Phép kiểm này ở dòng %1 của tệp quy tắc %2, có thể được các bộ khác dùng chung. Hãy sửa ở đó bằng trình soạn thảo.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>These apply to each column&apos;s type and empty cells. Click a column&apos;s name to edit it, or edit them all under Schema, below the table.</source>
        <translation>Các mục này áp dụng cho kiểu và ô trống của từng cột. Bấm vào tên cột để sửa, hoặc sửa tất cả ở thẻ Lược đồ dưới bảng.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>This test is of no kind that Rowgate knows. Remove it, or correct it in a text editor.</source>
        <translation>Rowgate không biết loại phép kiểm này. Hãy xóa nó hoặc sửa bằng trình soạn thảo.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ExportDialog</name>
    <message>
        <source>Write clean rows with commas, plain numbers and ISO dates</source>
        <translation>Ghi dòng sạch với dấu phẩy, số thuần và ngày ISO</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Trang web</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>The client&apos;s language</source>
        <translation>Ngôn ngữ của khách hàng</translation>
    </message>
    <message>
        <source>%1, each with its reasons</source>
        <translation>%1, mỗi dòng kèm lý do</translation>
    </message>
    <message>
        <source>Not written, as the delivery is blocked</source>
        <translation>Không ghi vì đợt giao bị chặn</translation>
    </message>
    <message>
        <source>Every failure, warnings too</source>
        <translation>Mọi lỗi, kể cả cảnh báo</translation>
    </message>
    <message>
        <source>The verdict and each test&apos;s result</source>
        <translation>Kết luận và kết quả từng phép kiểm</translation>
    </message>
    <message>
        <source>Every cell that was changed</source>
        <translation>Mọi ô đã thay đổi</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Add the quarantine as a workbook, for the client to correct</source>
        <translation>Lưu thêm phần cách ly thành sổ tính để khách hàng sửa</translation>
    </message>
    <message>
        <source>Write clean rows as Parquet</source>
        <translation>Ghi các dòng sạch dưới dạng Parquet</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Output directory</source>
        <translation>Thư mục chứa tệp xuất</translation>
    </message>
    <message>
        <source>This directory has the outputs of an earlier run. If you replace them, a quarantine file that someone has edited is kept under another name.</source>
        <translation>Thư mục này có tệp xuất của lần chạy trước. Nếu thay thế, tệp cách ly đã có người sửa sẽ được giữ dưới tên khác.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ExpressionEdit</name>
    <message>
        <source>Ctrl+Space lists the columns and the functions.</source>
        <translation>Ctrl+Space liệt kê các cột và hàm.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FailureDensityChart</name>
    <message>
        <source>Failures show here once the table has been checked.</source>
        <translation>Lỗi sẽ hiện ở đây sau khi bảng được kiểm.</translation>
    </message>
    <message>
        <source>No row fails a test.</source>
        <translation>Không dòng nào vi phạm phép kiểm.</translation>
    </message>
    <message>
        <source>Failing, in rows %1 to %2</source>
        <translation>Lỗi, từ dòng %1 đến %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Failing rows, by row number</source>
        <translation>Dòng lỗi theo số dòng</translation>
    </message>
    <message>
        <source>Failing rows, by row number. Dark: %1</source>
        <translation>Dòng lỗi theo số dòng. Màu đậm: %1</translation>
    </message>
    <message>
        <source>Failures by row number</source>
        <translation>Lỗi theo số dòng</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FailuresChart</name>
    <message>
        <source>Failures show here once the table has been checked.</source>
        <translation>Lỗi sẽ hiện ở đây sau khi bảng được kiểm.</translation>
    </message>
    <message>
        <source>No row fails a test.</source>
        <translation>Không dòng nào vi phạm phép kiểm.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, trong mức %2</translation>
    </message>
    <message>
        <source>Failing rows by test. A dashed line marks a threshold above 0.</source>
        <translation>Dòng lỗi theo phép kiểm. Nét đứt đánh dấu ngưỡng lớn hơn 0.</translation>
    </message>
    <message>
        <source>Failures by test</source>
        <translation>Lỗi theo phép kiểm</translation>
    </message>
    <message>
        <source>No row fails the schema. Accept findings, choose Suggest tests or right-click a column to add tests.</source>
        <translation>Không dòng nào vi phạm lược đồ. Để thêm phép kiểm, hãy chấp nhận các phát hiện, chọn Gợi ý phép kiểm hoặc nhấp chuột phải vào một cột.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FileController</name>
    <message>
        <source>The run is recorded in %1.</source>
        <translation>Lần chạy đã được ghi vào %1.</translation>
    </message>
    <message>
        <source>The run was not recorded. %1</source>
        <translation>Lần chạy chưa được ghi. %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Cells have been corrected, and no export has saved them yet.</source>
        <translation>Có ô đã được sửa nhưng chưa lần xuất nào lưu lại.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>The suite %1 has changes that are not saved.</source>
        <translation>Bộ kiểm tra %1 có thay đổi chưa lưu.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>There is a suite beside this table: %1.</source>
        <translation>Cạnh bảng này có một bộ kiểm tra: %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Open a table or a suite</source>
        <translation>Mở bảng hoặc bộ kiểm tra</translation>
    </message>
    <message>
        <source>Tables and suites (%1 *.yaml *.yml)</source>
        <translation>Bảng và bộ kiểm tra (%1 *.yaml *.yml)</translation>
    </message>
    <message>
        <source>What should be done with %1?</source>
        <translation>Bạn muốn làm gì với %1?</translation>
    </message>
    <message>
        <source>Try this suite on it</source>
        <translation>Thử bộ kiểm tra này</translation>
    </message>
    <message>
        <source>Check it as a new delivery</source>
        <translation>Kiểm như đợt giao mới</translation>
    </message>
    <message>
        <source>Start a new suite</source>
        <translation>Tạo bộ kiểm tra mới</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Đã lưu %1.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 đã bị chương trình khác thay đổi.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Lưu với tên khác…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>Save the suite</source>
        <translation>Lưu bộ kiểm tra</translation>
    </message>
    <message>
        <source>Suites (*.yaml *.yml)</source>
        <translation>Bộ kiểm tra (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Choose the suite&apos;s table</source>
        <translation>Chọn bảng của bộ kiểm tra</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Bảng (%1)</translation>
    </message>
    <message>
        <source>Choose the table</source>
        <translation>Chọn bảng</translation>
    </message>
    <message>
        <source>History is kept beside the suite, so the suite has to be saved first.</source>
        <translation>Lịch sử được giữ cạnh bộ kiểm tra, nên cần lưu bộ kiểm tra trước.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Check a new delivery</source>
        <translation>Kiểm đợt giao mới</translation>
    </message>
    <message>
        <source>Rowgate ended with unsaved work on %1.</source>
        <translation>Rowgate đã đóng khi %1 còn thay đổi chưa lưu.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>Nạp lại</translation>
    </message>
    <message>
        <source>Add a lookup</source>
        <translation>Thêm bảng tra cứu</translation>
    </message>
    <message>
        <source>Add it as a lookup</source>
        <translation>Thêm làm bảng tra cứu</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Resolve a number</source>
        <translation>Xác định một số</translation>
    </message>
    <message>
        <source>Open a directory of Parquet parts</source>
        <translation>Mở thư mục gồm các phần Parquet</translation>
    </message>
    <message>
        <source>%1 was changed by another program. A reload can be undone.</source>
        <translation>%1 đã bị chương trình khác thay đổi. Có thể hoàn tác việc nạp lại.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Phát hiện</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Chấp nhận</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Bỏ qua</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingsBar</name>
    <message>
        <source>It is text</source>
        <translation>Đó là văn bản</translation>
    </message>
    <message>
        <source>Mark as sensitive</source>
        <translation>Đánh dấu nhạy cảm</translation>
    </message>
    <message>
        <source>These columns look personal: %1.</source>
        <translation>Các cột này có vẻ là dữ liệu cá nhân: %1.</translation>
    </message>
    <message>
        <source>Set a column&apos;s format</source>
        <translation>Chốt định dạng của cột</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FindingsPane</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Phát hiện</translation>
    </message>
    <message>
        <source>Finding in %1</source>
        <translation>Phát hiện trong %1</translation>
    </message>
    <message>
        <source>Dismissed. To restore it, choose Show dismissed.</source>
        <translation>Đã bỏ qua. Để khôi phục, chọn Hiện mục đã bỏ qua.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(trống)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>Changes the schema</source>
        <translation>Thay đổi lược đồ</translation>
    </message>
    <message>
        <source>Adds the test: %1</source>
        <translation>Thêm phép kiểm: %1</translation>
    </message>
    <message>
        <source>Searching the table for findings…</source>
        <translation>Đang tìm các phát hiện trong bảng…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Đã dừng tìm kiếm.</translation>
    </message>
    <message>
        <source>These findings are dismissed for this table and suite.</source>
        <translation>Các phát hiện này đã được bỏ qua cho bảng và bộ kiểm tra này.</translation>
    </message>
    <message>
        <source>The search is complete.</source>
        <translation>Đã tìm xong.</translation>
    </message>
    <message>
        <source>Most important first. Click a finding to see its rows, or accept it as a test.</source>
        <translation>Quan trọng nhất ở trên. Nhấp vào một phát hiện để xem các dòng, hoặc chấp nhận nó làm phép kiểm.</translation>
    </message>
    <message>
        <source>Findings show here once the table has been checked.</source>
        <translation>Các phát hiện sẽ hiện ở đây sau khi bảng được kiểm tra.</translation>
    </message>
    <message>
        <source>Show dismissed (%1)</source>
        <translation>Hiện mục đã bỏ qua (%1)</translation>
    </message>
    <message>
        <source>There are no open findings, which does not prove that the table is correct. Suggest tests offers the rules that it follows.</source>
        <translation>Không còn phát hiện nào, nhưng điều đó không chứng minh bảng đúng. Gợi ý phép kiểm đưa ra các quy tắc mà bảng tuân theo.</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Dừng tìm kiếm</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Tìm lại</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Hiện mục đã bỏ qua</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FixDialog</name>
    <message>
        <source>Row</source>
        <translation>Dòng</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Sau</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Cột thứ nhất</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>Cột thứ hai</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Add the fix</source>
        <translation>Thêm phép sửa</translation>
    </message>
    <message>
        <source>The fix is saved in the suite and applies to every delivery. The source is not changed.</source>
        <translation>Phép sửa được lưu trong bộ kiểm tra và áp dụng cho mọi đợt giao. Nguồn không bị thay đổi.</translation>
    </message>
    <message>
        <source>Nothing. \1 is the first group.</source>
        <translation>Để trống. \1 là nhóm đầu tiên.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Đang đọc…</translation>
    </message>
    <message>
        <source>Rows with the separator: %1 of %2. In the others, the second column is empty.</source>
        <translation>Số dòng có dấu phân cách: %1 trên %2. Ở các dòng khác, cột thứ hai để trống.</translation>
    </message>
    <message>
        <source>Rows that change: %1 of %2.</source>
        <translation>Số dòng thay đổi: %1 trên %2.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FixtureDialog</name>
    <message>
        <source>Save as a fixture</source>
        <translation>Lưu làm mẫu thử</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>A fixture is a small table with known errors, and the failures to expect in it. “rowgate verify” checks that the suite still finds them.</source>
        <translation>Mẫu thử là một bảng nhỏ có lỗi đã biết, cùng các kết quả mong đợi. “rowgate verify” kiểm xem bộ kiểm tra còn tìm ra chúng không.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>It is saved in %1 and contains rows of this table and copies of small lookups. Share it only where that data is allowed.</source>
        <translation>Nó được lưu trong %1 cùng các dòng của bảng này và bản sao các bảng tra nhỏ, nên chỉ chia sẻ tới nơi được phép có dữ liệu đó.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Form</name>
    <message>
        <source>More</source>
        <translation>Thêm nữa</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Đổi “%1”</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::FormField</name>
    <message>
        <source>rows</source>
        <translation>dòng</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Đơn vị của %1</translation>
    </message>
    <message>
        <source>As in this table</source>
        <translation>Như bảng này</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>Choose the other table</source>
        <translation>Chọn bảng kia</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Thêm bảng…</translation>
    </message>
    <message>
        <source>Suite default</source>
        <translation>Theo bộ kiểm tra</translation>
    </message>
    <message>
        <source>One SQLite SELECT. This table is named data, and lookups keep their names. Select _row to quarantine the rows.</source>
        <translation>Một câu SELECT của SQLite. Bảng này là data, các bảng tra gọi theo tên. Chọn _row để cách ly các dòng.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Grid</name>
    <message>
        <source>The table&apos;s rows</source>
        <translation>Các dòng của bảng</translation>
    </message>
    <message>
        <source>None of these rows fails.</source>
        <translation>Không dòng nào trong số này lỗi.</translation>
    </message>
    <message>
        <source>Failing row %1 of %2.</source>
        <translation>Dòng lỗi thứ %1 trong %2.</translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>Đã chép %1.</translation>
    </message>
    <message>
        <source>Correct this cell</source>
        <translation>Sửa ô này</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Đang mở bảng…</translation>
    </message>
    <message>
        <source>The table&apos;s rows show here once it can be read.</source>
        <translation>Các dòng sẽ hiện ở đây khi đọc được bảng.</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Đang tìm các dòng…</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Bảng không có dòng nào.</translation>
    </message>
    <message>
        <source>These rows show once the table has been checked.</source>
        <translation>Các dòng này sẽ hiện sau khi bảng được kiểm.</translation>
    </message>
    <message>
        <source>No row fails.</source>
        <translation>Không dòng nào lỗi.</translation>
    </message>
    <message>
        <source>There are no such rows.</source>
        <translation>Không có dòng nào như vậy.</translation>
    </message>
    <message>
        <source>Scroll position</source>
        <translation>Vị trí trong bảng</translation>
    </message>
    <message>
        <source>Copied %1, the maximum. Export saves every row.</source>
        <translation>Đã chép %1, mức tối đa mỗi lần. Lệnh Xuất lưu mọi dòng.</translation>
    </message>
    <message>
        <source>Use the suggested value: %1</source>
        <translation>Dùng giá trị gợi ý: %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::GridModel</name>
    <message>
        <source>Suggested value: %1. Right-click to apply it.</source>
        <translation>Giá trị gợi ý: %1. Nhấp chuột phải để áp dụng.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(trống)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::HistoryChart</name>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>No run is recorded yet. “Record this run” and “Check a new delivery”, in the Run menu, add to the history.</source>
        <translation>Chưa ghi lần chạy nào. “Ghi lần chạy này” và “Đợt giao mới” trong trình đơn Chạy sẽ thêm vào lịch sử.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>hiện tại</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>cổng</translation>
    </message>
    <message>
        <source>%1 · %2
%3: %4, %5 quarantined (%6)</source>
        <translation>%1 · %2
%3: %4, %5 bị cách ly (%6)</translation>
    </message>
    <message>
        <source>Left: rows and drift range. Right: percentage quarantined</source>
        <translation>Trái: số dòng và dải biến động. Phải: tỷ lệ bị cách ly</translation>
    </message>
    <message>
        <source>Left: rows. Right: percentage quarantined</source>
        <translation>Trái: số dòng. Phải: tỷ lệ bị cách ly</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::InteropController</name>
    <message>
        <source>Import another tool&apos;s rules</source>
        <translation>Nhập quy tắc của công cụ khác</translation>
    </message>
    <message>
        <source>Rules (*.json *.yaml *.yml)</source>
        <translation>Quy tắc (*.json *.yaml *.yml)</translation>
    </message>
    <message>
        <source>Are these rules for %1?</source>
        <translation>Các quy tắc này có dành cho %1 không?</translation>
    </message>
    <message>
        <source>Yes, for this table</source>
        <translation>Có, cho bảng này</translation>
    </message>
    <message>
        <source>No, for another</source>
        <translation>Không, cho bảng khác</translation>
    </message>
    <message>
        <source>Rules for</source>
        <translation>Quy tắc cho</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Export the suite to another tool</source>
        <translation>Xuất bộ kiểm tra sang công cụ khác</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Đã lưu %1.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::InteropDialog</name>
    <message>
        <source>Omitted and changed rules</source>
        <translation>Những gì bị bỏ lại hoặc khác biệt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Nothing can be converted.</source>
        <translation>Không có gì chuyển sang được.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::LinksForm</name>
    <message>
        <source>Waivers</source>
        <translation>Miễn trừ</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Đổi “%1”</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Xóa %1</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Các bảng khác</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Trang</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>Last rows to skip</source>
        <translation>Số dòng cuối bỏ qua</translation>
    </message>
    <message>
        <source>Add a table…</source>
        <translation>Thêm bảng…</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>Tệp quy tắc</translation>
    </message>
    <message>
        <source>Add a rule file…</source>
        <translation>Thêm tệp quy tắc…</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>Cột cho %1</translation>
    </message>
    <message>
        <source>Map a column</source>
        <translation>Ánh xạ cột</translation>
    </message>
    <message>
        <source>Values that change by delivery</source>
        <translation>Giá trị đổi theo đợt giao</translation>
    </message>
    <message>
        <source>Write ${name} in a test where the value belongs.</source>
        <translation>Hãy viết ${name} vào chỗ cần giá trị trong phép kiểm.</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>Mặc định của %1</translation>
    </message>
    <message>
        <source>For this delivery: %1</source>
        <translation>Cho đợt giao này: %1</translation>
    </message>
    <message>
        <source>Name of a new value</source>
        <translation>Tên giá trị mới</translation>
    </message>
    <message>
        <source>Add the value</source>
        <translation>Thêm giá trị</translation>
    </message>
    <message>
        <source>Fixes, in the order in which they apply</source>
        <translation>Các phép sửa, theo thứ tự áp dụng</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ListField</name>
    <message>
        <source>This text</source>
        <translation>Văn bản này</translation>
    </message>
    <message>
        <source>Text to replace</source>
        <translation>Văn bản cần thay</translation>
    </message>
    <message>
        <source>with this</source>
        <translation>bằng văn bản này</translation>
    </message>
    <message>
        <source>Type one to add</source>
        <translation>Gõ để thêm</translation>
    </message>
    <message>
        <source>Type one, such as “%1”</source>
        <translation>Gõ vào, ví dụ “%1”</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Thêm vào %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Comma: 1,250</source>
        <translation>Dấu phẩy: 1,250</translation>
    </message>
    <message>
        <source>Point: 1.250</source>
        <translation>Dấu chấm: 1.250</translation>
    </message>
    <message>
        <source>Space: 1 250</source>
        <translation>Dấu cách: 1 250</translation>
    </message>
    <message>
        <source>Apostrophe: 1&apos;250</source>
        <translation>Dấu nháy: 1&apos;250</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>tạm tính %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::MainView</name>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Failures by test</source>
        <translation>Lỗi theo phép kiểm</translation>
    </message>
    <message>
        <source>Along the file</source>
        <translation>Dọc theo tệp</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>So sánh lần chạy</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Dòng</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Phát hiện</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Phát hiện (%1)</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::MainWindow</name>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>&amp;Save suite</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>Mở &amp;ví dụ</translation>
    </message>
    <message>
        <source>Save suite &amp;as…</source>
        <translation>Lưu với tên &amp;khác…</translation>
    </message>
    <message>
        <source>Choose the suite&apos;s &amp;table…</source>
        <translation>Chọn &amp;bảng của bộ kiểm tra…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Thoát</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>N&amp;ext pane</source>
        <translation>&amp;Khung kế tiếp</translation>
    </message>
    <message>
        <source>&amp;Hide sensitive values</source>
        <translation>Ẩn giá trị n&amp;hạy cảm</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Giao diện</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Theo &amp;hệ thống</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Sáng</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tối</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Ng&amp;ôn ngữ</translation>
    </message>
    <message>
        <source>&amp;Suggest tests…</source>
        <translation>&amp;Gợi ý phép kiểm…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Chạy</translation>
    </message>
    <message>
        <source>Check a new &amp;delivery…</source>
        <translation>Đợt giao &amp;mới…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Xuất…</translation>
    </message>
    <message>
        <source>Rec&amp;heck…</source>
        <translation>&amp;Kiểm lại…</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>&amp;Hủy lần chạy</translation>
    </message>
    <message>
        <source>Rec&amp;ord this run</source>
        <translation>Ghi lần chạy &amp;này</translation>
    </message>
    <message>
        <source>&amp;Values for this delivery…</source>
        <translation>Giá &amp;trị cho đợt giao này…</translation>
    </message>
    <message>
        <source>&amp;Back to the suite&apos;s own table</source>
        <translation>&amp;Về bảng của bộ kiểm tra</translation>
    </message>
    <message>
        <source>&amp;Keep accepted rows as waivers…</source>
        <translation>G&amp;iữ dòng được chấp nhận làm miễn trừ…</translation>
    </message>
    <message>
        <source>Save a &amp;masked copy…</source>
        <translation>Lưu bản &amp;sao đã che…</translation>
    </message>
    <message>
        <source>Save as a &amp;fixture…</source>
        <translation>&amp;Lưu làm mẫu thử…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Guided demo</source>
        <translation>&amp;Trình diễn có hướng dẫn</translation>
    </message>
    <message>
        <source>&amp;About Rowgate</source>
        <translation>&amp;Giới thiệu Rowgate</translation>
    </message>
    <message>
        <source>About Rowgate</source>
        <translation>Giới thiệu Rowgate</translation>
    </message>
    <message>
        <source>Rowgate %1 designs and runs tests of tables.
It is free software under the GNU GPL, version 3 or later, and uses Qt and QCustomPlot.</source>
        <translation>Rowgate %1 thiết kế và chạy các phép kiểm cho bảng.
Đây là phần mềm tự do theo GNU GPL phiên bản 3 trở lên, dùng Qt và QCustomPlot.
Bản dịch do mô hình ngôn ngữ tạo ra.</translation>
    </message>
    <message>
        <source>%1[*] – Rowgate</source>
        <translation>%1[*] – Rowgate</translation>
    </message>
    <message>
        <source>%1 (new)[*] – Rowgate</source>
        <translation>%1 (mới)[*] – Rowgate</translation>
    </message>
    <message>
        <source>Open a &amp;database table…</source>
        <translation>Mở bảng trong cơ sở &amp;dữ liệu…</translation>
    </message>
    <message>
        <source>&amp;Import another tool&apos;s rules…</source>
        <translation>&amp;Nhập quy tắc của công cụ khác…</translation>
    </message>
    <message>
        <source>&amp;Export the suite to another tool…</source>
        <translation>Xuất bộ kiểm tra sang công cụ &amp;khác…</translation>
    </message>
    <message>
        <source>Open a directory of &amp;Parquet parts…</source>
        <translation>Mở thư mục gồm các phần &amp;Parquet…</translation>
    </message>
    <message>
        <source>F&amp;indings</source>
        <translation>Phát h&amp;iện</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::NoticeBar</name>
    <message>
        <source>Next notice</source>
        <translation>Lưu ý tiếp theo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::OutputController</name>
    <message>
        <source>Saved in %1: %2.</source>
        <translation>Đã lưu trong %1: %2.</translation>
    </message>
    <message>
        <source>Quarantine files (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>Tệp cách ly (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Keep as waivers…</source>
        <translation>Giữ làm miễn trừ…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Saving a masked copy…</source>
        <translation>Đang lưu bản sao đã che…</translation>
    </message>
    <message>
        <source>A fixture belongs to the saved suite, so the suite has to be saved first.</source>
        <translation>Mẫu thử thuộc về bộ kiểm tra đã lưu, nên cần lưu bộ kiểm tra trước.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open the directory</source>
        <translation>Mở thư mục</translation>
    </message>
    <message>
        <source>Choose the returned quarantine file</source>
        <translation>Chọn tệp cách ly được gửi lại</translation>
    </message>
    <message>
        <source>Save a copy with the sensitive columns masked</source>
        <translation>Lưu bản sao với các cột nhạy cảm đã che</translation>
    </message>
    <message>
        <source>Save a copy with every column masked</source>
        <translation>Lưu bản sao với mọi cột đã che</translation>
    </message>
    <message>
        <source>Repeated change: %1.</source>
        <translation>Thay đổi lặp lại: %1.</translation>
    </message>
    <message>
        <source>Keep as a fix</source>
        <translation>Giữ làm phép sửa</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::ReadOptionsBar</name>
    <message>
        <source>comma</source>
        <translation>dấu phẩy</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>chấm phẩy</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tab</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>gạch đứng</translation>
    </message>
    <message>
        <source>space</source>
        <translation>dấu cách</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>một cột</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>tự động</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>tự động: %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>không có tiêu đề</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>Tây Âu (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Trung Âu (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Chữ Kirin (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Hy Lạp (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Thổ Nhĩ Kỳ (Windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Ả Rập (Windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Tiếng Việt (Windows-1258)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Tiếng Nhật (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Tiếng Trung giản thể (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Tiếng Trung phồn thể (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Tiếng Hàn (Windows-949)</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Tây Âu (Mac)</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Chưa có bảng</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RecheckDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Đang đọc…</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>Kiểm lại</translation>
    </message>
    <message>
        <source>Apply and check again</source>
        <translation>Áp dụng và kiểm lại</translation>
    </message>
    <message>
        <source>Rows returned: %1 of %2. Cells corrected: %3. Rows to remove: %4. Rows accepted as they are: %5.</source>
        <translation>Dòng gửi lại: %1 trong %2. Ô đã sửa: %3. Dòng cần loại bỏ: %4. Dòng được chấp nhận nguyên trạng: %5.</translation>
    </message>
    <message>
        <source>Tick the changes to apply. A row with an unticked change stays in quarantine, unchanged.</source>
        <translation>Hãy đánh dấu các thay đổi cần áp dụng. Dòng có thay đổi chưa đánh dấu vẫn bị cách ly và giữ nguyên.</translation>
    </message>
    <message>
        <source>Discard the unticked changes, and apply the rest of their rows</source>
        <translation>Bỏ các thay đổi chưa đánh dấu và áp dụng phần còn lại của các dòng đó</translation>
    </message>
    <message>
        <source>Another change in this row must be confirmed or discarded first.</source>
        <translation>Cần xác nhận hoặc bỏ một thay đổi khác trong dòng này trước.</translation>
    </message>
    <message>
        <source>Pending changes</source>
        <translation>Các thay đổi đang chờ</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RowHeader</name>
    <message>
        <source>Row numbers</source>
        <translation>Số thứ tự dòng</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RowPane</name>
    <message>
        <source>This shows once the table has been checked.</source>
        <translation>Phần này sẽ hiện sau khi bảng được kiểm.</translation>
    </message>
    <message>
        <source>Row %1 is quarantined</source>
        <translation>Dòng %1 bị cách ly</translation>
    </message>
    <message>
        <source>Row %1 is clean</source>
        <translation>Dòng %1 sạch</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Dòng %1</translation>
    </message>
    <message>
        <source>Row %1, kept</source>
        <translation>Dòng %1, được giữ</translation>
    </message>
    <message>
        <source>Test results for the row</source>
        <translation>Kết quả của từng phép kiểm với dòng này</translation>
    </message>
    <message>
        <source>Comparison with the related row</source>
        <translation>Dòng này cạnh dòng liên quan</translation>
    </message>
    <message>
        <source>Select a row to see its test results.</source>
        <translation>Chọn một dòng để xem kết quả của từng phép kiểm.</translation>
    </message>
    <message>
        <source>Row %1, quarantined</source>
        <translation>Dòng %1, bị cách ly</translation>
    </message>
    <message>
        <source>Use the suggested value for %1: %2</source>
        <translation>Dùng giá trị gợi ý cho %1: %2</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::RunLog</name>
    <message>
        <source>Not recorded</source>
        <translation>Chưa ghi</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SchemaModel</name>
    <message>
        <source>Not in the table</source>
        <translation>Không có trong bảng</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Đổi “%1”</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SchemaTable</name>
    <message>
        <source>The schema&apos;s columns</source>
        <translation>Các cột của lược đồ</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Thêm cột</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Xóa cột</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Cột %1</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Xóa cột</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Selection</name>
    <message>
        <source>%1 is valid</source>
        <translation>%1 hợp lệ</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 trống</translation>
    </message>
    <message>
        <source>%1 is unreadable</source>
        <translation>%1 không đọc được</translation>
    </message>
    <message>
        <source>Failing: %1</source>
        <translation>Vi phạm: %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::StartPage</name>
    <message>
        <source>Open a table or a suite…</source>
        <translation>Mở bảng hoặc bộ kiểm tra…</translation>
    </message>
    <message>
        <source>Take the guided demo</source>
        <translation>Xem trình diễn có hướng dẫn</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ví dụ</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Tệp gần đây</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>Các tệp bạn mở sẽ được liệt kê ở đây.</translation>
    </message>
    <message>
        <source>Open a database table…</source>
        <translation>Mở bảng trong cơ sở dữ liệu…</translation>
    </message>
    <message>
        <source>Or drop a file here: CSV or other delimited text, Excel, JSON, Parquet or SQLite.</source>
        <translation>Hoặc thả tệp vào đây: CSV hay văn bản có dấu phân cách khác, Excel, JSON, Parquet hoặc SQLite.</translation>
    </message>
    <message>
        <source>See which rows fail and why, and block a bad delivery.</source>
        <translation>Biết dòng nào lỗi và vì sao, và chặn đợt giao bị lỗi.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::SuggestDialog</name>
    <message>
        <source>Reading the whole table…</source>
        <translation>Đang đọc cả bảng…</translation>
    </message>
    <message>
        <source>Suggested tests</source>
        <translation>Các phép kiểm gợi ý</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Phép kiểm</translation>
    </message>
    <message>
        <source>It would now</source>
        <translation>Hiện sẽ</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Bỏ chọn tất cả</translation>
    </message>
    <message>
        <source>The table suggests no test that the suite lacks.</source>
        <translation>Bảng không gợi ra phép kiểm nào mà bộ kiểm tra còn thiếu.</translation>
    </message>
    <message>
        <source>wait for history</source>
        <translation>chờ lịch sử</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>đạt</translation>
    </message>
    <message>
        <source>warn of %1</source>
        <translation>cảnh báo %1</translation>
    </message>
    <message>
        <source>Add suggested tests</source>
        <translation>Thêm các phép kiểm gợi ý</translation>
    </message>
    <message>
        <source>These tests describe most rows, so outliers fail. Keep those that apply to every delivery.</source>
        <translation>Các phép kiểm này mô tả phần lớn các dòng, nên số ít dòng khác đi sẽ không đạt. Hãy giữ những phép kiểm đúng với mọi đợt giao.</translation>
    </message>
    <message>
        <source>quarantine %1</source>
        <translation>cách ly %1</translation>
    </message>
    <message>
        <source>change the schema</source>
        <translation>thay đổi lược đồ</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TablePane</name>
    <message>
        <source>How the table is read</source>
        <translation>Cách đọc bảng</translation>
    </message>
    <message>
        <source>How the table is read: separator, header row, encoding and sheet</source>
        <translation>Cách đọc bảng: dấu phân cách, dòng tiêu đề, bảng mã và trang</translation>
    </message>
    <message>
        <source>&amp;Previous failure</source>
        <translation>Lỗi t&amp;rước</translation>
    </message>
    <message>
        <source>&amp;Next failure</source>
        <translation>Lỗi ti&amp;ếp theo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Tìm…</translation>
    </message>
    <message>
        <source>&amp;Go to row…</source>
        <translation>Tới &amp;dòng…</translation>
    </message>
    <message>
        <source>Show all rows</source>
        <translation>Hiện mọi dòng</translation>
    </message>
    <message>
        <source>&amp;All rows</source>
        <translation>&amp;Mọi dòng</translation>
    </message>
    <message>
        <source>Fai&amp;ling rows</source>
        <translation>Dòng &amp;lỗi</translation>
    </message>
    <message>
        <source>&amp;Clean rows</source>
        <translation>Dòng &amp;sạch</translation>
    </message>
    <message>
        <source>Every row</source>
        <translation>Mọi dòng</translation>
    </message>
    <message>
        <source>The rows that fail any test, warnings too</source>
        <translation>Các dòng không đạt bất kỳ phép kiểm nào, kể cả cảnh báo</translation>
    </message>
    <message>
        <source>The rows that are not quarantined</source>
        <translation>Các dòng không bị cách ly</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Đóng tìm kiếm</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Tới dòng</translation>
    </message>
    <message>
        <source>Row number, as a spreadsheet shows it:</source>
        <translation>Số dòng, như bảng tính hiển thị:</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Tất cả %1</translation>
    </message>
    <message>
        <source>Failing %1</source>
        <translation>Lỗi %1</translation>
    </message>
    <message>
        <source>Clean %1</source>
        <translation>Sạch %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Đang đếm…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Đã cũ</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, first rows only</source>
        <translation>%1, chỉ các dòng đầu</translation>
    </message>
    <message>
        <source>Show the rows that contain this text</source>
        <translation>Hiện các dòng chứa văn bản này</translation>
    </message>
    <message>
        <source>Containing “%1”</source>
        <translation>Chứa “%1”</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TestListPane</name>
    <message>
        <source>&amp;Add test</source>
        <translation>&amp;Thêm phép kiểm</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Các phép kiểm</translation>
    </message>
    <message>
        <source>Add test</source>
        <translation>Thêm phép kiểm</translation>
    </message>
    <message>
        <source>Move a test</source>
        <translation>Di chuyển phép kiểm</translation>
    </message>
    <message>
        <source>&amp;Duplicate the test</source>
        <translation>&amp;Nhân đôi phép kiểm</translation>
    </message>
    <message>
        <source>Duplicate a test</source>
        <translation>Nhân đôi phép kiểm</translation>
    </message>
    <message>
        <source>Re&amp;move the test</source>
        <translation>&amp;Xóa phép kiểm</translation>
    </message>
    <message>
        <source>Remove a test</source>
        <translation>Xóa phép kiểm</translation>
    </message>
    <message>
        <source>Move it &amp;up</source>
        <translation>&amp;Chuyển lên</translation>
    </message>
    <message>
        <source>Move it do&amp;wn</source>
        <translation>Ch&amp;uyển xuống</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>Cột %1</translation>
    </message>
    <message>
        <source>Unknown test</source>
        <translation>Phép kiểm lạ</translation>
    </message>
    <message>
        <source>Other tables, rules and values</source>
        <translation>Bảng khác, quy tắc và giá trị</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Gate and reading</source>
        <translation>Cổng và cách đọc</translation>
    </message>
    <message>
        <source>at most %1 quarantined</source>
        <translation>cách ly tối đa %1</translation>
    </message>
    <message>
        <source>no limit on quarantined rows</source>
        <translation>không giới hạn dòng bị cách ly</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::Tour</name>
    <message>
        <source>A click on a test shows the rows that fail it. Hover over a marked cell for the reason. On the right are the failing values, and remedies.</source>
        <translation>Bấm vào một phép kiểm để xem các dòng không đạt. Rê chuột lên ô được đánh dấu để xem lý do. Bên phải là các giá trị lỗi và cách khắc phục.</translation>
    </message>
    <message>
        <source>The week is now recorded in the suite&apos;s history. The green band is how far its row count may drift.</source>
        <translation>Tuần này đã được ghi vào lịch sử. Dải màu xanh là mức số dòng được phép biến động.</translation>
    </message>
    <message>
        <source>Next week&apos;s file, under the same suite: more rows are bad than the gate allows, so the delivery is blocked. Export saves them, each with its reason.</source>
        <translation>Tệp của tuần sau, với cùng bộ kiểm tra: số dòng lỗi vượt mức cổng cho phép nên đợt giao bị chặn. Lệnh Xuất lưu chúng kèm lý do.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Bước %1 / %2. %3</translation>
    </message>
    <message>
        <source>This is a week&apos;s orders, checked against the tests on the left. A few rows are quarantined, and the delivery passes the gate.</source>
        <translation>Đây là đơn hàng của một tuần, được kiểm theo các phép kiểm bên trái. Vài dòng bị cách ly, và đợt giao được qua cổng.</translation>
    </message>
    <message>
        <source>Change a bound on the right: the marks, the counts and the verdict update as you type. Every change can be undone.</source>
        <translation>Hãy đổi một giới hạn ở bên phải: các dấu, số đếm và kết luận cập nhật ngay khi bạn gõ. Mọi thay đổi đều hoàn tác được.</translation>
    </message>
    <message>
        <source>Select a row to see each test&apos;s result. A duplicate is shown beside the row that was kept.</source>
        <translation>Chọn một dòng để xem kết quả của từng phép kiểm. Dòng trùng được đặt cạnh bản được giữ lại.</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::TriagePane</name>
    <message>
        <source>Remedies and failing values</source>
        <translation>Cách khắc phục và giá trị lỗi</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Select a test to see what fails it.</source>
        <translation>Chọn một phép kiểm để xem những gì không đạt.</translation>
    </message>
    <message>
        <source>Finding the failing values…</source>
        <translation>Đang tìm các giá trị lỗi…</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(trống)</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>Nhóm %1</translation>
    </message>
    <message>
        <source>Failing values</source>
        <translation>Giá trị lỗi</translation>
    </message>
    <message>
        <source>Failing with %1</source>
        <translation>Lỗi với %1</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>Không có gì cần sửa.</translation>
    </message>
    <message>
        <source>Mismatched groups</source>
        <translation>Các nhóm bị lệch</translation>
    </message>
    <message>
        <source>Failing values (partial list)</source>
        <translation>Giá trị lỗi, trong số gặp đầu tiên</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::VariantsDialog</name>
    <message>
        <source>Merge variants</source>
        <translation>Gộp các biến thể</translation>
    </message>
    <message>
        <source>Groups of variants</source>
        <translation>Các nhóm biến thể</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>Khác về</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Thay bằng</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Bỏ chọn tất cả</translation>
    </message>
    <message>
        <source>The fix is saved in the suite and applies to every delivery. The source is not changed.</source>
        <translation>Phép sửa được lưu trong bộ kiểm tra và áp dụng cho mọi đợt giao. Nguồn không bị thay đổi.</translation>
    </message>
    <message>
        <source>Reading the whole table…</source>
        <translation>Đang đọc cả bảng…</translation>
    </message>
    <message>
        <source>The column is sensitive, so its values are not shown.</source>
        <translation>Cột này nhạy cảm, nên giá trị không được hiển thị.</translation>
    </message>
    <message>
        <source>No value looks like a variant of another.</source>
        <translation>Không giá trị nào giống biến thể của giá trị khác.</translation>
    </message>
    <message>
        <source>Tick the groups to merge, and choose or type the spelling of each. Untick a value to leave it as it is.</source>
        <translation>Hãy đánh dấu các nhóm cần gộp, rồi chọn hoặc gõ cách viết cho mỗi nhóm. Bỏ đánh dấu một giá trị để giữ nguyên nó.</translation>
    </message>
    <message>
        <source>The first %1 of %2 groups are shown. Merge them to see the next.</source>
        <translation>Đang hiện %1 nhóm đầu trong %2 nhóm. Hãy gộp chúng để xem các nhóm tiếp theo.</translation>
    </message>
    <message>
        <source>The column has too many distinct values, so only the most common were compared.</source>
        <translation>Cột có quá nhiều giá trị khác nhau, nên chỉ các giá trị phổ biến nhất được so sánh.</translation>
    </message>
    <message>
        <source>Spelling of %1</source>
        <translation>Cách viết của %1</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::VerdictBanner</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Chưa có kết luận</translation>
    </message>
    <message>
        <source>Discard the corrections</source>
        <translation>Bỏ các chỗ sửa</translation>
    </message>
    <message>
        <source>Values needed</source>
        <translation>Cần giá trị</translation>
    </message>
    <message>
        <source>The suite needs values that change with each delivery.</source>
        <translation>Bộ kiểm tra cần các giá trị thay đổi theo từng đợt giao.</translation>
    </message>
    <message>
        <source>The table has changed</source>
        <translation>Bảng đã thay đổi</translation>
    </message>
    <message>
        <source>The table or a lookup was written to after it was checked, so these results are out of date.</source>
        <translation>Bảng hoặc bảng tra đã bị ghi sau khi kiểm, nên các kết quả này đã cũ.</translation>
    </message>
    <message>
        <source>Check it again</source>
        <translation>Kiểm lần nữa</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Đã hủy</translation>
    </message>
    <message>
        <source>There is no verdict. No file was changed.</source>
        <translation>Chưa có kết luận. Không tệp nào bị thay đổi.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Which table?</source>
        <translation>Bảng nào?</translation>
    </message>
    <message>
        <source>Choose one of the file&apos;s sheets or tables below.</source>
        <translation>Hãy chọn một trang hoặc bảng của tệp ở bên dưới.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Choose the table…</source>
        <translation>Chọn bảng…</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Chưa có bảng</translation>
    </message>
    <message>
        <source>This suite names no table. Choose one, or drop it on the window.</source>
        <translation>Bộ kiểm tra này chưa nêu bảng. Hãy chọn một bảng hoặc thả nó vào cửa sổ.</translation>
    </message>
    <message>
        <source>The suite needs correcting. %1</source>
        <translation>Bộ kiểm tra cần được sửa. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Before the last change: %1.</source>
        <translation>Trước thay đổi vừa rồi: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Đang đọc…</translation>
    </message>
    <message>
        <source>Enter the password…</source>
        <translation>Nhập mật khẩu…</translation>
    </message>
    <message>
        <source>Enter values…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>No tests yet</source>
        <translation>Chưa có phép kiểm</translation>
    </message>
    <message>
        <source>Review the findings</source>
        <translation>Xem các phát hiện</translation>
    </message>
</context>
<context>
    <name>rowgate::ui::WaiverDialog</name>
    <message>
        <source>Keep as waivers</source>
        <translation>Giữ làm miễn trừ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ngày cuối</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Giữ lại</translation>
    </message>
    <message>
        <source>Until that day, a row with the same key and the same failing values is accepted in any delivery. A reason that the client gave overrides this one.</source>
        <translation>Cho đến ngày đó, dòng có cùng khóa và cùng giá trị lỗi sẽ được qua trong mọi đợt giao. Lý do khách hàng nêu được ưu tiên hơn lý do này.</translation>
    </message>
</context>
</TS>
