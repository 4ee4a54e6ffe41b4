class Query
  OPS = { eq: :==, gt: :>, lt: :<, like: :match? }.freeze

  def initialize(rows, filters = []) = (@rows, @filters = rows, filters)
  def to_a = @rows.select { |row| @filters.all? { |f, op, v| row[f].public_send(op, v) } }
  def pluck(*fields) = to_a.map { |r| fields.one? ? r[fields[0]] : r.values_at(*fields) }

  def method_missing(name, *args, &block)
    if /\Awhere_(?<field>\w+)_(?<op>eq|gt|lt|like)\z/ =~ name
      Query.new(@rows, @filters + [[field.to_sym, OPS[op.to_sym], args.first]])
    elsif name.start_with?("find_by_")
      keys = name[8..].split("_and_").map(&:to_sym)
      to_a.find { |r| r.slice(*keys) == keys.zip(args).to_h }
    elsif Array.method_defined?(name)
      to_a.send(name, *args, &block)
    else
      super
    end
  end
end

people = Query.new([{ name: "Ann", age: 31, city: "Oslo" }, { name: "Abe", age: 17, city: "Rome" }, { name: "Cy", age: 45, city: "Oslo" }])
p people.where_age_gt(18).pluck(:name)
p people.where_name_like(/^A/).where_age_lt(40).pluck(:name, :city)
p people.find_by_city_and_age("Oslo", 45)
p people.partition { _1[:age].odd? }.map(&:size)
p people.sort_by { [_1[:city], -_1[:age]] }.map { _1[:name] }
