-- orders.yaml as one query written for this table, whose columns are text. Like Rowgate it trims Unicode white space,
-- compares in NFC, validates dates and counts the distinct bad rows. It parses plain numbers only.
SET jit = off;
\set spaces 'E'' \\t\\n\\u000B\\f\\r\\u0085\\u00A0\\u1680\\u2000\\u2001\\u2002\\u2003\\u2004\\u2005\\u2006\\u2007\\u2008\\u2009\\u200A\\u2028\\u2029\\u202F\\u205F\\u3000'''
\set ascii 'E'' \\t\\n\\u000B\\f\\r'''
\set day '''^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])$'''
WITH trimmed AS (
  SELECT ctid AS row_id,
    nullif(CASE WHEN octet_length(order_id) = length(order_id) THEN btrim(order_id, :ascii) ELSE normalize(btrim(order_id, :spaces)) END, '') COLLATE "C" AS id,
    nullif(CASE WHEN octet_length(email) = length(email) THEN btrim(email, :ascii) ELSE normalize(btrim(email, :spaces)) END, '') AS email,
    nullif(CASE WHEN octet_length(country) = length(country) THEN btrim(country, :ascii) ELSE normalize(btrim(country, :spaces)) END, '') AS country,
    nullif(btrim(status, :spaces), '') AS status, nullif(btrim(currency, :spaces), '') AS currency,
    nullif(btrim(customer_id, :spaces), '') AS customer, nullif(btrim(quantity, :spaces), '') AS quantity,
    nullif(btrim(amount, :spaces), '') AS amount, nullif(btrim(order_date, :spaces), '') AS ordered,
    nullif(btrim(ship_date, :spaces), '') AS shipped
  FROM orders OFFSET 0
), typed AS (
  SELECT *,
    CASE WHEN quantity ~ '^[+-]?\d+$' THEN quantity::numeric END AS q,
    CASE WHEN amount ~ '^[+-]?\d+(\.\d*)?$' THEN amount::numeric END AS a,
    CASE WHEN ordered ~ :day THEN CASE WHEN right(ordered, 2) < '29' COLLATE "C" OR extract(day FROM (left(ordered, 8) || '01')::date + right(ordered, 2)::int - 1) > 28 THEN ordered::date END END AS od,
    CASE WHEN shipped ~ :day THEN CASE WHEN right(shipped, 2) < '29' COLLATE "C" OR extract(day FROM (left(shipped, 8) || '01')::date + right(shipped, 2)::int - 1) > 28 THEN shipped::date END END AS sd
  FROM trimmed OFFSET 0
), flags AS (
  SELECT id, row_id, id IS NULL AS f1, amount IS NULL AS f2, ordered IS NULL AS f3, customer !~ '^[+-]?\d+$' AS f4,
    quantity IS NOT NULL AND q IS NULL AS f5, amount IS NOT NULL AND a IS NULL AS f6,
    ordered IS NOT NULL AND od IS NULL AS f7, shipped IS NOT NULL AND sd IS NULL AS f8,
    email !~ '^[^@ ]+@[^@ ]+\.[a-z]+$' AS f9, length(country) <> 2 AS f10,
    status NOT IN ('new', 'paid', 'shipped', 'returned') AS f11, currency NOT IN ('USD', 'EUR', 'GBP') AS f12,
    quantity IS NOT NULL AND (q BETWEEN 1 AND 100) IS NOT TRUE AS f13, amount IS NOT NULL AND (a > 0) IS NOT TRUE AS f14,
    shipped IS NOT NULL AND (sd >= od) IS NOT TRUE AS f15
  FROM typed OFFSET 0
)
SELECT json_build_object('rows', count(*),
  'quarantined_rows', count(*) FILTER (WHERE f1 OR f2 OR f3 OR f4 OR f5 OR f6 OR f7 OR f8 OR f9 OR f10 OR f11 OR f12 OR f13 OR f14 OR f15 OR f16),
  'failed', json_build_object(
    'valid_order_id_not_null', sum(f1::int), 'valid_amount_not_null', sum(f2::int), 'valid_order_date_not_null', sum(f3::int),
    'valid_customer_id_type', sum(f4::int), 'valid_quantity_type', sum(f5::int), 'valid_amount_type', sum(f6::int),
    'valid_order_date_type', sum(f7::int), 'valid_ship_date_type', sum(f8::int), 'email_shape', sum(f9::int),
    'country_length', sum(f10::int), 'status_known', sum(f11::int), 'currency_known', sum(f12::int),
    'quantity_range', sum(f13::int), 'amount_positive', sum(f14::int), 'ships_after_order', sum(f15::int),
    'unique_order_id', sum(f16::int)))
FROM (SELECT *, id IS NOT NULL AND row_number() OVER (PARTITION BY id ORDER BY row_id) > 1 AS f16 FROM flags) AS every_row;
