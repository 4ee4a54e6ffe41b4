Task tail = Task.CompletedTask;
int issued = 0;
Task Enqueue(Func<Task> work) => tail = tail.ContinueWith(_ => work()).Unwrap();
for (int i = 0; i < 3; i++) _ = Enqueue(async () => { int n = issued; await Task.Delay(10); issued = n + 1; });
await tail;
Console.WriteLine(issued);
