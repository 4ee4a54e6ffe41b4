int balance = 100;
int[] fees = [12, 30, 5];

IEnumerable<Task> charges = fees.Select(async fee => balance -= await ApproveAsync(fee));
foreach (Task charge in charges) await charge;
Console.WriteLine(balance);

static async Task<int> ApproveAsync(int fee)
{
    await Task.Delay(fee);
    return fee;
}
