const e=new Error('a'); e.message='b'; e.name='N'; console.log(e.stack.split('\n')[0]);
class A extends Error{constructor(){super('x');this.name='Zed'}}; console.log(new A().stack.split('\n')[0]);
const o=new Error('c'); Error.captureStackTrace(o); o.message='d';console.log(o.stack.split('\n')[0]);
