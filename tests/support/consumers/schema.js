// Prints how the second file departs from the JSON schema in the first.
const Ajv = require('ajv');
const fs = require('fs');

const [schema, data] = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')));
delete schema.$schema;
const validate = new Ajv({ strict: false, allErrors: true }).compile(schema);
if (!validate(data))
    console.log(JSON.stringify(validate.errors));
