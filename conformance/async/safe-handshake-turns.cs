var myTurn = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
int score = 1;
async Task First() { int s = score; await Task.Delay(20); score = s + 2; myTurn.SetResult(); }
async Task Second() { await myTurn.Task; int s = score; await Task.Delay(5); score = s * 10; }
await Task.WhenAll(Second(), First());
Console.WriteLine(score);
