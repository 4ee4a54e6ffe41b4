class Object
  def blank? = respond_to?(:empty?) ? !!empty? : !self
  def present? = !blank?
  def presence = (self if present?)
  def try(name, ...) = respond_to?(name) ? public_send(name, ...) : nil
end

VALUES = [nil, false, "", "  ", "x", [], [nil], {}, 0, :a, 1.5, 1..0]

p VALUES.map { |v| v.blank? }

class String
  def blank? = match?(/\A[[:space:]]*\z/)
end

p VALUES.map { |v| v.blank? }
p VALUES.filter_map(&:presence)
p VALUES.map { |v| v.try(:size) }
