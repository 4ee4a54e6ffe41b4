Num = Data.define(:value)
Add = Data.define(:left, :right)
Mul = Data.define(:left, :right)
Neg = Data.define(:operand)

class Visitor
  def visit(node) = send(:"visit_#{node.class.name.downcase}", node)
end

class Evaluate < Visitor
  def visit_num(n) = n.value
  def visit_add(n) = visit(n.left) + visit(n.right)
  def visit_mul(n) = visit(n.left) * visit(n.right)
  def visit_neg(n) = -visit(n.operand)
end

def show(node)
  case node
  in Num[value] then value.to_s
  in Add[left, right] then "(#{show(left)} + #{show(right)})"
  in Mul(left:, right:) then "#{show(left)} * #{show(right)}"
  in Neg[Num[value]] then "-#{value}"
  end
end

tree = Mul.new(Add.new(Num.new(1), Num.new(2.5)), Neg.new(Num.new(4r / 3)))
puts "#{show(tree)} = #{Evaluate.new.visit(tree)}"
p tree.with(right: Num.new(2))
