import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  bareText,
  blocksOf,
  chooseEngine,
  commandError,
  diagnosticText,
  engineEnvironment,
  errorText,
  expressionsIn,
  inheritedFlags,
  interrupted,
  loadCallFinder,
  loadParser,
  lockFailure,
  lockFailureIn,
  metNamelessLock,
  parseConfiguration,
  pluginCrashed,
  readModuleFiles,
  readSources,
  remoteExecution,
  tooLarge
} from "./chunk-XMCXIKG4.js";
import {
  OutputTooLarge,
  TITLES,
  runProcess,
  since
} from "./chunk-MJEUVF5R.js";
import {
  flagsOf,
  readWords,
  valuesOf,
  wordOf
} from "./chunk-UKSIJKPM.js";
import {
  unzipSync,
  zipSync
} from "./chunk-K6B5XLGZ.js";
import {
  satisfies
} from "./chunk-VKVY3OBL.js";
import {
  require_semver
} from "./chunk-JZCYRBHY.js";
import {
  BUILT_IN_KINDS,
  adoptsObjects,
  apiVersionOf,
  describeObject,
  describeType,
  documentsIn,
  gvkKey,
  hasBody,
  isBuiltIn,
  isCrd,
  isManifest,
  isNamespace,
  isOfKind,
  isRelease,
  isWorkload,
  kindOfCrd,
  manifestObject,
  needsSchema,
  objectOf,
  objectsIn,
  parse as parse2,
  parseGvk,
  parseWhole,
  refOfManifest,
  sameKind,
  serves,
  typedKind,
  waitsForDelete,
  writerOf
} from "./chunk-GYG2CWTJ.js";
import {
  ACTIONS,
  becomesUnknown,
  compare,
  completed,
  creates,
  currentWorkspace,
  dataDirectory,
  describeChange,
  describeChanges,
  destroys,
  forcesReplacement,
  inOrder,
  joinSections,
  leavesOf,
  linesOf,
  missingFrom,
  nameOf,
  placeOf,
  prunedTo,
  readLines,
  remark,
  sectionsOf,
  stateBindings,
  textOf,
  treeOf,
  unitOf,
  updatesOrReplaces,
  valueIn
} from "./chunk-E7E5WLPS.js";
import {
  Secrets,
  secretsOfEnvironment,
  secretsOfPairs,
  soundsSecret
} from "./chunk-XE4GUMGB.js";
import {
  VERSION
} from "./chunk-WEVVF6OZ.js";
import {
  array,
  boolean,
  custom,
  fallback,
  getDotPath,
  is,
  lazy as lazy2,
  literal,
  looseObject,
  minValue,
  null_,
  nullish,
  number,
  object,
  optional,
  parse,
  parseJson,
  picklist,
  pipe,
  record,
  safeParse,
  startsWith,
  string,
  union,
  unknown,
  variant
} from "./chunk-JOQHHJ6L.js";
import {
  hasUnknown,
  isMap,
  listAt,
  textAt,
  valueAt
} from "./chunk-E22M7LDD.js";
import {
  addressesOf,
  blockOf,
  closure,
  covers,
  formatKey,
  groupBy,
  isData,
  lazy,
  memoize,
  modulePrefix,
  parseAddress,
  quoteHcl,
  resourceOf,
  typeOf,
  unique,
  uniqueBy
} from "./chunk-67HZMWNX.js";
import {
  capped,
  duration,
  indented,
  inline,
  mostAlike,
  plural,
  shellWord
} from "./chunk-UHHACBXE.js";
import {
  RunError,
  at,
  failureOf,
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-WLFCEGGU.js";

// node_modules/smart-buffer/build/utils.js
var require_utils = __commonJS({
  "node_modules/smart-buffer/build/utils.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var buffer_1 = __require("buffer");
    var ERRORS = {
      INVALID_ENCODING: "Invalid encoding provided. Please specify a valid encoding the internal Node.js Buffer supports.",
      INVALID_SMARTBUFFER_SIZE: "Invalid size provided. Size must be a valid integer greater than zero.",
      INVALID_SMARTBUFFER_BUFFER: "Invalid Buffer provided in SmartBufferOptions.",
      INVALID_SMARTBUFFER_OBJECT: "Invalid SmartBufferOptions object supplied to SmartBuffer constructor or factory methods.",
      INVALID_OFFSET: "An invalid offset value was provided.",
      INVALID_OFFSET_NON_NUMBER: "An invalid offset value was provided. A numeric value is required.",
      INVALID_LENGTH: "An invalid length value was provided.",
      INVALID_LENGTH_NON_NUMBER: "An invalid length value was provived. A numeric value is required.",
      INVALID_TARGET_OFFSET: "Target offset is beyond the bounds of the internal SmartBuffer data.",
      INVALID_TARGET_LENGTH: "Specified length value moves cursor beyong the bounds of the internal SmartBuffer data.",
      INVALID_READ_BEYOND_BOUNDS: "Attempted to read beyond the bounds of the managed data.",
      INVALID_WRITE_BEYOND_BOUNDS: "Attempted to write beyond the bounds of the managed data."
    };
    exports.ERRORS = ERRORS;
    function checkEncoding(encoding) {
      if (!buffer_1.Buffer.isEncoding(encoding)) {
        throw new Error(ERRORS.INVALID_ENCODING);
      }
    }
    exports.checkEncoding = checkEncoding;
    function isFiniteInteger(value) {
      return typeof value === "number" && isFinite(value) && isInteger(value);
    }
    exports.isFiniteInteger = isFiniteInteger;
    function checkOffsetOrLengthValue(value, offset) {
      if (typeof value === "number") {
        if (!isFiniteInteger(value) || value < 0) {
          throw new Error(offset ? ERRORS.INVALID_OFFSET : ERRORS.INVALID_LENGTH);
        }
      } else {
        throw new Error(offset ? ERRORS.INVALID_OFFSET_NON_NUMBER : ERRORS.INVALID_LENGTH_NON_NUMBER);
      }
    }
    function checkLengthValue(length) {
      checkOffsetOrLengthValue(length, false);
    }
    exports.checkLengthValue = checkLengthValue;
    function checkOffsetValue(offset) {
      checkOffsetOrLengthValue(offset, true);
    }
    exports.checkOffsetValue = checkOffsetValue;
    function checkTargetOffset(offset, buff) {
      if (offset < 0 || offset > buff.length) {
        throw new Error(ERRORS.INVALID_TARGET_OFFSET);
      }
    }
    exports.checkTargetOffset = checkTargetOffset;
    function isInteger(value) {
      return typeof value === "number" && isFinite(value) && Math.floor(value) === value;
    }
    function bigIntAndBufferInt64Check(bufferMethod) {
      if (typeof BigInt === "undefined") {
        throw new Error("Platform does not support JS BigInt type.");
      }
      if (typeof buffer_1.Buffer.prototype[bufferMethod] === "undefined") {
        throw new Error(`Platform does not support Buffer.prototype.${bufferMethod}.`);
      }
    }
    exports.bigIntAndBufferInt64Check = bigIntAndBufferInt64Check;
  }
});

// node_modules/smart-buffer/build/smartbuffer.js
var require_smartbuffer = __commonJS({
  "node_modules/smart-buffer/build/smartbuffer.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var utils_1 = require_utils();
    var DEFAULT_SMARTBUFFER_SIZE = 4096;
    var DEFAULT_SMARTBUFFER_ENCODING = "utf8";
    var SmartBuffer = class _SmartBuffer {
      /**
       * Creates a new SmartBuffer instance.
       *
       * @param options { SmartBufferOptions } The SmartBufferOptions to apply to this instance.
       */
      constructor(options) {
        this.length = 0;
        this._encoding = DEFAULT_SMARTBUFFER_ENCODING;
        this._writeOffset = 0;
        this._readOffset = 0;
        if (_SmartBuffer.isSmartBufferOptions(options)) {
          if (options.encoding) {
            utils_1.checkEncoding(options.encoding);
            this._encoding = options.encoding;
          }
          if (options.size) {
            if (utils_1.isFiniteInteger(options.size) && options.size > 0) {
              this._buff = Buffer.allocUnsafe(options.size);
            } else {
              throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_SIZE);
            }
          } else if (options.buff) {
            if (Buffer.isBuffer(options.buff)) {
              this._buff = options.buff;
              this.length = options.buff.length;
            } else {
              throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_BUFFER);
            }
          } else {
            this._buff = Buffer.allocUnsafe(DEFAULT_SMARTBUFFER_SIZE);
          }
        } else {
          if (typeof options !== "undefined") {
            throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_OBJECT);
          }
          this._buff = Buffer.allocUnsafe(DEFAULT_SMARTBUFFER_SIZE);
        }
      }
      /**
       * Creates a new SmartBuffer instance with the provided internal Buffer size and optional encoding.
       *
       * @param size { Number } The size of the internal Buffer.
       * @param encoding { String } The BufferEncoding to use for strings.
       *
       * @return { SmartBuffer }
       */
      static fromSize(size, encoding) {
        return new this({
          size,
          encoding
        });
      }
      /**
       * Creates a new SmartBuffer instance with the provided Buffer and optional encoding.
       *
       * @param buffer { Buffer } The Buffer to use as the internal Buffer value.
       * @param encoding { String } The BufferEncoding to use for strings.
       *
       * @return { SmartBuffer }
       */
      static fromBuffer(buff, encoding) {
        return new this({
          buff,
          encoding
        });
      }
      /**
       * Creates a new SmartBuffer instance with the provided SmartBufferOptions options.
       *
       * @param options { SmartBufferOptions } The options to use when creating the SmartBuffer instance.
       */
      static fromOptions(options) {
        return new this(options);
      }
      /**
       * Type checking function that determines if an object is a SmartBufferOptions object.
       */
      static isSmartBufferOptions(options) {
        const castOptions = options;
        return castOptions && (castOptions.encoding !== void 0 || castOptions.size !== void 0 || castOptions.buff !== void 0);
      }
      // Signed integers
      /**
       * Reads an Int8 value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readInt8(offset) {
        return this._readNumberValue(Buffer.prototype.readInt8, 1, offset);
      }
      /**
       * Reads an Int16BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readInt16BE(offset) {
        return this._readNumberValue(Buffer.prototype.readInt16BE, 2, offset);
      }
      /**
       * Reads an Int16LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readInt16LE(offset) {
        return this._readNumberValue(Buffer.prototype.readInt16LE, 2, offset);
      }
      /**
       * Reads an Int32BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readInt32BE(offset) {
        return this._readNumberValue(Buffer.prototype.readInt32BE, 4, offset);
      }
      /**
       * Reads an Int32LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readInt32LE(offset) {
        return this._readNumberValue(Buffer.prototype.readInt32LE, 4, offset);
      }
      /**
       * Reads a BigInt64BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { BigInt }
       */
      readBigInt64BE(offset) {
        utils_1.bigIntAndBufferInt64Check("readBigInt64BE");
        return this._readNumberValue(Buffer.prototype.readBigInt64BE, 8, offset);
      }
      /**
       * Reads a BigInt64LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { BigInt }
       */
      readBigInt64LE(offset) {
        utils_1.bigIntAndBufferInt64Check("readBigInt64LE");
        return this._readNumberValue(Buffer.prototype.readBigInt64LE, 8, offset);
      }
      /**
       * Writes an Int8 value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeInt8(value, offset) {
        this._writeNumberValue(Buffer.prototype.writeInt8, 1, value, offset);
        return this;
      }
      /**
       * Inserts an Int8 value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertInt8(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeInt8, 1, value, offset);
      }
      /**
       * Writes an Int16BE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeInt16BE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeInt16BE, 2, value, offset);
      }
      /**
       * Inserts an Int16BE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertInt16BE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeInt16BE, 2, value, offset);
      }
      /**
       * Writes an Int16LE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeInt16LE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeInt16LE, 2, value, offset);
      }
      /**
       * Inserts an Int16LE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertInt16LE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeInt16LE, 2, value, offset);
      }
      /**
       * Writes an Int32BE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeInt32BE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeInt32BE, 4, value, offset);
      }
      /**
       * Inserts an Int32BE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertInt32BE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeInt32BE, 4, value, offset);
      }
      /**
       * Writes an Int32LE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeInt32LE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeInt32LE, 4, value, offset);
      }
      /**
       * Inserts an Int32LE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertInt32LE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeInt32LE, 4, value, offset);
      }
      /**
       * Writes a BigInt64BE value to the current write position (or at optional offset).
       *
       * @param value { BigInt } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeBigInt64BE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigInt64BE");
        return this._writeNumberValue(Buffer.prototype.writeBigInt64BE, 8, value, offset);
      }
      /**
       * Inserts a BigInt64BE value at the given offset value.
       *
       * @param value { BigInt } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertBigInt64BE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigInt64BE");
        return this._insertNumberValue(Buffer.prototype.writeBigInt64BE, 8, value, offset);
      }
      /**
       * Writes a BigInt64LE value to the current write position (or at optional offset).
       *
       * @param value { BigInt } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeBigInt64LE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigInt64LE");
        return this._writeNumberValue(Buffer.prototype.writeBigInt64LE, 8, value, offset);
      }
      /**
       * Inserts a Int64LE value at the given offset value.
       *
       * @param value { BigInt } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertBigInt64LE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigInt64LE");
        return this._insertNumberValue(Buffer.prototype.writeBigInt64LE, 8, value, offset);
      }
      // Unsigned Integers
      /**
       * Reads an UInt8 value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readUInt8(offset) {
        return this._readNumberValue(Buffer.prototype.readUInt8, 1, offset);
      }
      /**
       * Reads an UInt16BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readUInt16BE(offset) {
        return this._readNumberValue(Buffer.prototype.readUInt16BE, 2, offset);
      }
      /**
       * Reads an UInt16LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readUInt16LE(offset) {
        return this._readNumberValue(Buffer.prototype.readUInt16LE, 2, offset);
      }
      /**
       * Reads an UInt32BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readUInt32BE(offset) {
        return this._readNumberValue(Buffer.prototype.readUInt32BE, 4, offset);
      }
      /**
       * Reads an UInt32LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readUInt32LE(offset) {
        return this._readNumberValue(Buffer.prototype.readUInt32LE, 4, offset);
      }
      /**
       * Reads a BigUInt64BE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { BigInt }
       */
      readBigUInt64BE(offset) {
        utils_1.bigIntAndBufferInt64Check("readBigUInt64BE");
        return this._readNumberValue(Buffer.prototype.readBigUInt64BE, 8, offset);
      }
      /**
       * Reads a BigUInt64LE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { BigInt }
       */
      readBigUInt64LE(offset) {
        utils_1.bigIntAndBufferInt64Check("readBigUInt64LE");
        return this._readNumberValue(Buffer.prototype.readBigUInt64LE, 8, offset);
      }
      /**
       * Writes an UInt8 value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeUInt8(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeUInt8, 1, value, offset);
      }
      /**
       * Inserts an UInt8 value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertUInt8(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeUInt8, 1, value, offset);
      }
      /**
       * Writes an UInt16BE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeUInt16BE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeUInt16BE, 2, value, offset);
      }
      /**
       * Inserts an UInt16BE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertUInt16BE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeUInt16BE, 2, value, offset);
      }
      /**
       * Writes an UInt16LE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeUInt16LE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeUInt16LE, 2, value, offset);
      }
      /**
       * Inserts an UInt16LE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertUInt16LE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeUInt16LE, 2, value, offset);
      }
      /**
       * Writes an UInt32BE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeUInt32BE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeUInt32BE, 4, value, offset);
      }
      /**
       * Inserts an UInt32BE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertUInt32BE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeUInt32BE, 4, value, offset);
      }
      /**
       * Writes an UInt32LE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeUInt32LE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeUInt32LE, 4, value, offset);
      }
      /**
       * Inserts an UInt32LE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertUInt32LE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeUInt32LE, 4, value, offset);
      }
      /**
       * Writes a BigUInt64BE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeBigUInt64BE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigUInt64BE");
        return this._writeNumberValue(Buffer.prototype.writeBigUInt64BE, 8, value, offset);
      }
      /**
       * Inserts a BigUInt64BE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertBigUInt64BE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigUInt64BE");
        return this._insertNumberValue(Buffer.prototype.writeBigUInt64BE, 8, value, offset);
      }
      /**
       * Writes a BigUInt64LE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeBigUInt64LE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigUInt64LE");
        return this._writeNumberValue(Buffer.prototype.writeBigUInt64LE, 8, value, offset);
      }
      /**
       * Inserts a BigUInt64LE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertBigUInt64LE(value, offset) {
        utils_1.bigIntAndBufferInt64Check("writeBigUInt64LE");
        return this._insertNumberValue(Buffer.prototype.writeBigUInt64LE, 8, value, offset);
      }
      // Floating Point
      /**
       * Reads an FloatBE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readFloatBE(offset) {
        return this._readNumberValue(Buffer.prototype.readFloatBE, 4, offset);
      }
      /**
       * Reads an FloatLE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readFloatLE(offset) {
        return this._readNumberValue(Buffer.prototype.readFloatLE, 4, offset);
      }
      /**
       * Writes a FloatBE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeFloatBE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeFloatBE, 4, value, offset);
      }
      /**
       * Inserts a FloatBE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertFloatBE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeFloatBE, 4, value, offset);
      }
      /**
       * Writes a FloatLE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeFloatLE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeFloatLE, 4, value, offset);
      }
      /**
       * Inserts a FloatLE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertFloatLE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeFloatLE, 4, value, offset);
      }
      // Double Floating Point
      /**
       * Reads an DoublEBE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readDoubleBE(offset) {
        return this._readNumberValue(Buffer.prototype.readDoubleBE, 8, offset);
      }
      /**
       * Reads an DoubleLE value from the current read position or an optionally provided offset.
       *
       * @param offset { Number } The offset to read data from (optional)
       * @return { Number }
       */
      readDoubleLE(offset) {
        return this._readNumberValue(Buffer.prototype.readDoubleLE, 8, offset);
      }
      /**
       * Writes a DoubleBE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeDoubleBE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeDoubleBE, 8, value, offset);
      }
      /**
       * Inserts a DoubleBE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertDoubleBE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeDoubleBE, 8, value, offset);
      }
      /**
       * Writes a DoubleLE value to the current write position (or at optional offset).
       *
       * @param value { Number } The value to write.
       * @param offset { Number } The offset to write the value at.
       *
       * @return this
       */
      writeDoubleLE(value, offset) {
        return this._writeNumberValue(Buffer.prototype.writeDoubleLE, 8, value, offset);
      }
      /**
       * Inserts a DoubleLE value at the given offset value.
       *
       * @param value { Number } The value to insert.
       * @param offset { Number } The offset to insert the value at.
       *
       * @return this
       */
      insertDoubleLE(value, offset) {
        return this._insertNumberValue(Buffer.prototype.writeDoubleLE, 8, value, offset);
      }
      // Strings
      /**
       * Reads a String from the current read position.
       *
       * @param arg1 { Number | String } The number of bytes to read as a String, or the BufferEncoding to use for
       *             the string (Defaults to instance level encoding).
       * @param encoding { String } The BufferEncoding to use for the string (Defaults to instance level encoding).
       *
       * @return { String }
       */
      readString(arg1, encoding) {
        let lengthVal;
        if (typeof arg1 === "number") {
          utils_1.checkLengthValue(arg1);
          lengthVal = Math.min(arg1, this.length - this._readOffset);
        } else {
          encoding = arg1;
          lengthVal = this.length - this._readOffset;
        }
        if (typeof encoding !== "undefined") {
          utils_1.checkEncoding(encoding);
        }
        const value = this._buff.slice(this._readOffset, this._readOffset + lengthVal).toString(encoding || this._encoding);
        this._readOffset += lengthVal;
        return value;
      }
      /**
       * Inserts a String
       *
       * @param value { String } The String value to insert.
       * @param offset { Number } The offset to insert the string at.
       * @param encoding { String } The BufferEncoding to use for writing strings (defaults to instance encoding).
       *
       * @return this
       */
      insertString(value, offset, encoding) {
        utils_1.checkOffsetValue(offset);
        return this._handleString(value, true, offset, encoding);
      }
      /**
       * Writes a String
       *
       * @param value { String } The String value to write.
       * @param arg2 { Number | String } The offset to write the string at, or the BufferEncoding to use.
       * @param encoding { String } The BufferEncoding to use for writing strings (defaults to instance encoding).
       *
       * @return this
       */
      writeString(value, arg2, encoding) {
        return this._handleString(value, false, arg2, encoding);
      }
      /**
       * Reads a null-terminated String from the current read position.
       *
       * @param encoding { String } The BufferEncoding to use for the string (Defaults to instance level encoding).
       *
       * @return { String }
       */
      readStringNT(encoding) {
        if (typeof encoding !== "undefined") {
          utils_1.checkEncoding(encoding);
        }
        let nullPos = this.length;
        for (let i = this._readOffset; i < this.length; i++) {
          if (this._buff[i] === 0) {
            nullPos = i;
            break;
          }
        }
        const value = this._buff.slice(this._readOffset, nullPos);
        this._readOffset = nullPos + 1;
        return value.toString(encoding || this._encoding);
      }
      /**
       * Inserts a null-terminated String.
       *
       * @param value { String } The String value to write.
       * @param arg2 { Number | String } The offset to write the string to, or the BufferEncoding to use.
       * @param encoding { String } The BufferEncoding to use for writing strings (defaults to instance encoding).
       *
       * @return this
       */
      insertStringNT(value, offset, encoding) {
        utils_1.checkOffsetValue(offset);
        this.insertString(value, offset, encoding);
        this.insertUInt8(0, offset + value.length);
        return this;
      }
      /**
       * Writes a null-terminated String.
       *
       * @param value { String } The String value to write.
       * @param arg2 { Number | String } The offset to write the string to, or the BufferEncoding to use.
       * @param encoding { String } The BufferEncoding to use for writing strings (defaults to instance encoding).
       *
       * @return this
       */
      writeStringNT(value, arg2, encoding) {
        this.writeString(value, arg2, encoding);
        this.writeUInt8(0, typeof arg2 === "number" ? arg2 + value.length : this.writeOffset);
        return this;
      }
      // Buffers
      /**
       * Reads a Buffer from the internal read position.
       *
       * @param length { Number } The length of data to read as a Buffer.
       *
       * @return { Buffer }
       */
      readBuffer(length) {
        if (typeof length !== "undefined") {
          utils_1.checkLengthValue(length);
        }
        const lengthVal = typeof length === "number" ? length : this.length;
        const endPoint = Math.min(this.length, this._readOffset + lengthVal);
        const value = this._buff.slice(this._readOffset, endPoint);
        this._readOffset = endPoint;
        return value;
      }
      /**
       * Writes a Buffer to the current write position.
       *
       * @param value { Buffer } The Buffer to write.
       * @param offset { Number } The offset to write the Buffer to.
       *
       * @return this
       */
      insertBuffer(value, offset) {
        utils_1.checkOffsetValue(offset);
        return this._handleBuffer(value, true, offset);
      }
      /**
       * Writes a Buffer to the current write position.
       *
       * @param value { Buffer } The Buffer to write.
       * @param offset { Number } The offset to write the Buffer to.
       *
       * @return this
       */
      writeBuffer(value, offset) {
        return this._handleBuffer(value, false, offset);
      }
      /**
       * Reads a null-terminated Buffer from the current read poisiton.
       *
       * @return { Buffer }
       */
      readBufferNT() {
        let nullPos = this.length;
        for (let i = this._readOffset; i < this.length; i++) {
          if (this._buff[i] === 0) {
            nullPos = i;
            break;
          }
        }
        const value = this._buff.slice(this._readOffset, nullPos);
        this._readOffset = nullPos + 1;
        return value;
      }
      /**
       * Inserts a null-terminated Buffer.
       *
       * @param value { Buffer } The Buffer to write.
       * @param offset { Number } The offset to write the Buffer to.
       *
       * @return this
       */
      insertBufferNT(value, offset) {
        utils_1.checkOffsetValue(offset);
        this.insertBuffer(value, offset);
        this.insertUInt8(0, offset + value.length);
        return this;
      }
      /**
       * Writes a null-terminated Buffer.
       *
       * @param value { Buffer } The Buffer to write.
       * @param offset { Number } The offset to write the Buffer to.
       *
       * @return this
       */
      writeBufferNT(value, offset) {
        if (typeof offset !== "undefined") {
          utils_1.checkOffsetValue(offset);
        }
        this.writeBuffer(value, offset);
        this.writeUInt8(0, typeof offset === "number" ? offset + value.length : this._writeOffset);
        return this;
      }
      /**
       * Clears the SmartBuffer instance to its original empty state.
       */
      clear() {
        this._writeOffset = 0;
        this._readOffset = 0;
        this.length = 0;
        return this;
      }
      /**
       * Gets the remaining data left to be read from the SmartBuffer instance.
       *
       * @return { Number }
       */
      remaining() {
        return this.length - this._readOffset;
      }
      /**
       * Gets the current read offset value of the SmartBuffer instance.
       *
       * @return { Number }
       */
      get readOffset() {
        return this._readOffset;
      }
      /**
       * Sets the read offset value of the SmartBuffer instance.
       *
       * @param offset { Number } - The offset value to set.
       */
      set readOffset(offset) {
        utils_1.checkOffsetValue(offset);
        utils_1.checkTargetOffset(offset, this);
        this._readOffset = offset;
      }
      /**
       * Gets the current write offset value of the SmartBuffer instance.
       *
       * @return { Number }
       */
      get writeOffset() {
        return this._writeOffset;
      }
      /**
       * Sets the write offset value of the SmartBuffer instance.
       *
       * @param offset { Number } - The offset value to set.
       */
      set writeOffset(offset) {
        utils_1.checkOffsetValue(offset);
        utils_1.checkTargetOffset(offset, this);
        this._writeOffset = offset;
      }
      /**
       * Gets the currently set string encoding of the SmartBuffer instance.
       *
       * @return { BufferEncoding } The string Buffer encoding currently set.
       */
      get encoding() {
        return this._encoding;
      }
      /**
       * Sets the string encoding of the SmartBuffer instance.
       *
       * @param encoding { BufferEncoding } The string Buffer encoding to set.
       */
      set encoding(encoding) {
        utils_1.checkEncoding(encoding);
        this._encoding = encoding;
      }
      /**
       * Gets the underlying internal Buffer. (This includes unmanaged data in the Buffer)
       *
       * @return { Buffer } The Buffer value.
       */
      get internalBuffer() {
        return this._buff;
      }
      /**
       * Gets the value of the internal managed Buffer (Includes managed data only)
       *
       * @param { Buffer }
       */
      toBuffer() {
        return this._buff.slice(0, this.length);
      }
      /**
       * Gets the String value of the internal managed Buffer
       *
       * @param encoding { String } The BufferEncoding to display the Buffer as (defaults to instance level encoding).
       */
      toString(encoding) {
        const encodingVal = typeof encoding === "string" ? encoding : this._encoding;
        utils_1.checkEncoding(encodingVal);
        return this._buff.toString(encodingVal, 0, this.length);
      }
      /**
       * Destroys the SmartBuffer instance.
       */
      destroy() {
        this.clear();
        return this;
      }
      /**
       * Handles inserting and writing strings.
       *
       * @param value { String } The String value to insert.
       * @param isInsert { Boolean } True if inserting a string, false if writing.
       * @param arg2 { Number | String } The offset to insert the string at, or the BufferEncoding to use.
       * @param encoding { String } The BufferEncoding to use for writing strings (defaults to instance encoding).
       */
      _handleString(value, isInsert, arg3, encoding) {
        let offsetVal = this._writeOffset;
        let encodingVal = this._encoding;
        if (typeof arg3 === "number") {
          offsetVal = arg3;
        } else if (typeof arg3 === "string") {
          utils_1.checkEncoding(arg3);
          encodingVal = arg3;
        }
        if (typeof encoding === "string") {
          utils_1.checkEncoding(encoding);
          encodingVal = encoding;
        }
        const byteLength = Buffer.byteLength(value, encodingVal);
        if (isInsert) {
          this.ensureInsertable(byteLength, offsetVal);
        } else {
          this._ensureWriteable(byteLength, offsetVal);
        }
        this._buff.write(value, offsetVal, byteLength, encodingVal);
        if (isInsert) {
          this._writeOffset += byteLength;
        } else {
          if (typeof arg3 === "number") {
            this._writeOffset = Math.max(this._writeOffset, offsetVal + byteLength);
          } else {
            this._writeOffset += byteLength;
          }
        }
        return this;
      }
      /**
       * Handles writing or insert of a Buffer.
       *
       * @param value { Buffer } The Buffer to write.
       * @param offset { Number } The offset to write the Buffer to.
       */
      _handleBuffer(value, isInsert, offset) {
        const offsetVal = typeof offset === "number" ? offset : this._writeOffset;
        if (isInsert) {
          this.ensureInsertable(value.length, offsetVal);
        } else {
          this._ensureWriteable(value.length, offsetVal);
        }
        value.copy(this._buff, offsetVal);
        if (isInsert) {
          this._writeOffset += value.length;
        } else {
          if (typeof offset === "number") {
            this._writeOffset = Math.max(this._writeOffset, offsetVal + value.length);
          } else {
            this._writeOffset += value.length;
          }
        }
        return this;
      }
      /**
       * Ensures that the internal Buffer is large enough to read data.
       *
       * @param length { Number } The length of the data that needs to be read.
       * @param offset { Number } The offset of the data that needs to be read.
       */
      ensureReadable(length, offset) {
        let offsetVal = this._readOffset;
        if (typeof offset !== "undefined") {
          utils_1.checkOffsetValue(offset);
          offsetVal = offset;
        }
        if (offsetVal < 0 || offsetVal + length > this.length) {
          throw new Error(utils_1.ERRORS.INVALID_READ_BEYOND_BOUNDS);
        }
      }
      /**
       * Ensures that the internal Buffer is large enough to insert data.
       *
       * @param dataLength { Number } The length of the data that needs to be written.
       * @param offset { Number } The offset of the data to be written.
       */
      ensureInsertable(dataLength, offset) {
        utils_1.checkOffsetValue(offset);
        this._ensureCapacity(this.length + dataLength);
        if (offset < this.length) {
          this._buff.copy(this._buff, offset + dataLength, offset, this._buff.length);
        }
        if (offset + dataLength > this.length) {
          this.length = offset + dataLength;
        } else {
          this.length += dataLength;
        }
      }
      /**
       * Ensures that the internal Buffer is large enough to write data.
       *
       * @param dataLength { Number } The length of the data that needs to be written.
       * @param offset { Number } The offset of the data to be written (defaults to writeOffset).
       */
      _ensureWriteable(dataLength, offset) {
        const offsetVal = typeof offset === "number" ? offset : this._writeOffset;
        this._ensureCapacity(offsetVal + dataLength);
        if (offsetVal + dataLength > this.length) {
          this.length = offsetVal + dataLength;
        }
      }
      /**
       * Ensures that the internal Buffer is large enough to write at least the given amount of data.
       *
       * @param minLength { Number } The minimum length of the data needs to be written.
       */
      _ensureCapacity(minLength) {
        const oldLength = this._buff.length;
        if (minLength > oldLength) {
          let data = this._buff;
          let newLength = oldLength * 3 / 2 + 1;
          if (newLength < minLength) {
            newLength = minLength;
          }
          this._buff = Buffer.allocUnsafe(newLength);
          data.copy(this._buff, 0, 0, oldLength);
        }
      }
      /**
       * Reads a numeric number value using the provided function.
       *
       * @typeparam T { number | bigint } The type of the value to be read
       *
       * @param func { Function(offset: number) => number } The function to read data on the internal Buffer with.
       * @param byteSize { Number } The number of bytes read.
       * @param offset { Number } The offset to read from (optional). When this is not provided, the managed readOffset is used instead.
       *
       * @returns { T } the number value
       */
      _readNumberValue(func, byteSize, offset) {
        this.ensureReadable(byteSize, offset);
        const value = func.call(this._buff, typeof offset === "number" ? offset : this._readOffset);
        if (typeof offset === "undefined") {
          this._readOffset += byteSize;
        }
        return value;
      }
      /**
       * Inserts a numeric number value based on the given offset and value.
       *
       * @typeparam T { number | bigint } The type of the value to be written
       *
       * @param func { Function(offset: T, offset?) => number} The function to write data on the internal Buffer with.
       * @param byteSize { Number } The number of bytes written.
       * @param value { T } The number value to write.
       * @param offset { Number } the offset to write the number at (REQUIRED).
       *
       * @returns SmartBuffer this buffer
       */
      _insertNumberValue(func, byteSize, value, offset) {
        utils_1.checkOffsetValue(offset);
        this.ensureInsertable(byteSize, offset);
        func.call(this._buff, value, offset);
        this._writeOffset += byteSize;
        return this;
      }
      /**
       * Writes a numeric number value based on the given offset and value.
       *
       * @typeparam T { number | bigint } The type of the value to be written
       *
       * @param func { Function(offset: T, offset?) => number} The function to write data on the internal Buffer with.
       * @param byteSize { Number } The number of bytes written.
       * @param value { T } The number value to write.
       * @param offset { Number } the offset to write the number at (REQUIRED).
       *
       * @returns SmartBuffer this buffer
       */
      _writeNumberValue(func, byteSize, value, offset) {
        if (typeof offset === "number") {
          if (offset < 0) {
            throw new Error(utils_1.ERRORS.INVALID_WRITE_BEYOND_BOUNDS);
          }
          utils_1.checkOffsetValue(offset);
        }
        const offsetVal = typeof offset === "number" ? offset : this._writeOffset;
        this._ensureWriteable(byteSize, offsetVal);
        func.call(this._buff, value, offsetVal);
        if (typeof offset === "number") {
          this._writeOffset = Math.max(this._writeOffset, offsetVal + byteSize);
        } else {
          this._writeOffset += byteSize;
        }
        return this;
      }
    };
    exports.SmartBuffer = SmartBuffer;
  }
});

// node_modules/socks/build/common/constants.js
var require_constants = __commonJS({
  "node_modules/socks/build/common/constants.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SOCKS5_NO_ACCEPTABLE_AUTH = exports.SOCKS5_CUSTOM_AUTH_END = exports.SOCKS5_CUSTOM_AUTH_START = exports.SOCKS_INCOMING_PACKET_SIZES = exports.SocksClientState = exports.Socks5Response = exports.Socks5HostType = exports.Socks5Auth = exports.Socks4Response = exports.SocksCommand = exports.ERRORS = exports.DEFAULT_TIMEOUT = void 0;
    var DEFAULT_TIMEOUT = 3e4;
    exports.DEFAULT_TIMEOUT = DEFAULT_TIMEOUT;
    var ERRORS = {
      InvalidSocksCommand: "An invalid SOCKS command was provided. Valid options are connect, bind, and associate.",
      InvalidSocksCommandForOperation: "An invalid SOCKS command was provided. Only a subset of commands are supported for this operation.",
      InvalidSocksCommandChain: "An invalid SOCKS command was provided. Chaining currently only supports the connect command.",
      InvalidSocksClientOptionsDestination: "An invalid destination host was provided.",
      InvalidSocksClientOptionsExistingSocket: "An invalid existing socket was provided. This should be an instance of stream.Duplex.",
      InvalidSocksClientOptionsProxy: "Invalid SOCKS proxy details were provided.",
      InvalidSocksClientOptionsTimeout: "An invalid timeout value was provided. Please enter a value above 0 (in ms).",
      InvalidSocksClientOptionsProxiesLength: "At least two socks proxies must be provided for chaining.",
      InvalidSocksClientOptionsCustomAuthRange: "Custom auth must be a value between 0x80 and 0xFE.",
      InvalidSocksClientOptionsCustomAuthOptions: "When a custom_auth_method is provided, custom_auth_request_handler, custom_auth_response_size, and custom_auth_response_handler must also be provided and valid.",
      NegotiationError: "Negotiation error",
      SocketClosed: "Socket closed",
      ProxyConnectionTimedOut: "Proxy connection timed out",
      InternalError: "SocksClient internal error (this should not happen)",
      InvalidSocks4HandshakeResponse: "Received invalid Socks4 handshake response",
      Socks4ProxyRejectedConnection: "Socks4 Proxy rejected connection",
      InvalidSocks4IncomingConnectionResponse: "Socks4 invalid incoming connection response",
      Socks4ProxyRejectedIncomingBoundConnection: "Socks4 Proxy rejected incoming bound connection",
      InvalidSocks5InitialHandshakeResponse: "Received invalid Socks5 initial handshake response",
      InvalidSocks5IntiailHandshakeSocksVersion: "Received invalid Socks5 initial handshake (invalid socks version)",
      InvalidSocks5InitialHandshakeNoAcceptedAuthType: "Received invalid Socks5 initial handshake (no accepted authentication type)",
      InvalidSocks5InitialHandshakeUnknownAuthType: "Received invalid Socks5 initial handshake (unknown authentication type)",
      Socks5AuthenticationFailed: "Socks5 Authentication failed",
      InvalidSocks5FinalHandshake: "Received invalid Socks5 final handshake response",
      InvalidSocks5FinalHandshakeRejected: "Socks5 proxy rejected connection",
      InvalidSocks5IncomingConnectionResponse: "Received invalid Socks5 incoming connection response",
      Socks5ProxyRejectedIncomingBoundConnection: "Socks5 Proxy rejected incoming bound connection"
    };
    exports.ERRORS = ERRORS;
    var SOCKS_INCOMING_PACKET_SIZES = {
      Socks5InitialHandshakeResponse: 2,
      Socks5UserPassAuthenticationResponse: 2,
      // Command response + incoming connection (bind)
      Socks5ResponseHeader: 5,
      // We need at least 5 to read the hostname length, then we wait for the address+port information.
      Socks5ResponseIPv4: 10,
      // 4 header + 4 ip + 2 port
      Socks5ResponseIPv6: 22,
      // 4 header + 16 ip + 2 port
      Socks5ResponseHostname: (hostNameLength) => hostNameLength + 7,
      // 4 header + 1 host length + host + 2 port
      // Command response + incoming connection (bind)
      Socks4Response: 8
      // 2 header + 2 port + 4 ip
    };
    exports.SOCKS_INCOMING_PACKET_SIZES = SOCKS_INCOMING_PACKET_SIZES;
    var SocksCommand;
    (function(SocksCommand2) {
      SocksCommand2[SocksCommand2["connect"] = 1] = "connect";
      SocksCommand2[SocksCommand2["bind"] = 2] = "bind";
      SocksCommand2[SocksCommand2["associate"] = 3] = "associate";
    })(SocksCommand || (exports.SocksCommand = SocksCommand = {}));
    var Socks4Response;
    (function(Socks4Response2) {
      Socks4Response2[Socks4Response2["Granted"] = 90] = "Granted";
      Socks4Response2[Socks4Response2["Failed"] = 91] = "Failed";
      Socks4Response2[Socks4Response2["Rejected"] = 92] = "Rejected";
      Socks4Response2[Socks4Response2["RejectedIdent"] = 93] = "RejectedIdent";
    })(Socks4Response || (exports.Socks4Response = Socks4Response = {}));
    var Socks5Auth;
    (function(Socks5Auth2) {
      Socks5Auth2[Socks5Auth2["NoAuth"] = 0] = "NoAuth";
      Socks5Auth2[Socks5Auth2["GSSApi"] = 1] = "GSSApi";
      Socks5Auth2[Socks5Auth2["UserPass"] = 2] = "UserPass";
    })(Socks5Auth || (exports.Socks5Auth = Socks5Auth = {}));
    var SOCKS5_CUSTOM_AUTH_START = 128;
    exports.SOCKS5_CUSTOM_AUTH_START = SOCKS5_CUSTOM_AUTH_START;
    var SOCKS5_CUSTOM_AUTH_END = 254;
    exports.SOCKS5_CUSTOM_AUTH_END = SOCKS5_CUSTOM_AUTH_END;
    var SOCKS5_NO_ACCEPTABLE_AUTH = 255;
    exports.SOCKS5_NO_ACCEPTABLE_AUTH = SOCKS5_NO_ACCEPTABLE_AUTH;
    var Socks5Response;
    (function(Socks5Response2) {
      Socks5Response2[Socks5Response2["Granted"] = 0] = "Granted";
      Socks5Response2[Socks5Response2["Failure"] = 1] = "Failure";
      Socks5Response2[Socks5Response2["NotAllowed"] = 2] = "NotAllowed";
      Socks5Response2[Socks5Response2["NetworkUnreachable"] = 3] = "NetworkUnreachable";
      Socks5Response2[Socks5Response2["HostUnreachable"] = 4] = "HostUnreachable";
      Socks5Response2[Socks5Response2["ConnectionRefused"] = 5] = "ConnectionRefused";
      Socks5Response2[Socks5Response2["TTLExpired"] = 6] = "TTLExpired";
      Socks5Response2[Socks5Response2["CommandNotSupported"] = 7] = "CommandNotSupported";
      Socks5Response2[Socks5Response2["AddressNotSupported"] = 8] = "AddressNotSupported";
    })(Socks5Response || (exports.Socks5Response = Socks5Response = {}));
    var Socks5HostType;
    (function(Socks5HostType2) {
      Socks5HostType2[Socks5HostType2["IPv4"] = 1] = "IPv4";
      Socks5HostType2[Socks5HostType2["Hostname"] = 3] = "Hostname";
      Socks5HostType2[Socks5HostType2["IPv6"] = 4] = "IPv6";
    })(Socks5HostType || (exports.Socks5HostType = Socks5HostType = {}));
    var SocksClientState;
    (function(SocksClientState2) {
      SocksClientState2[SocksClientState2["Created"] = 0] = "Created";
      SocksClientState2[SocksClientState2["Connecting"] = 1] = "Connecting";
      SocksClientState2[SocksClientState2["Connected"] = 2] = "Connected";
      SocksClientState2[SocksClientState2["SentInitialHandshake"] = 3] = "SentInitialHandshake";
      SocksClientState2[SocksClientState2["ReceivedInitialHandshakeResponse"] = 4] = "ReceivedInitialHandshakeResponse";
      SocksClientState2[SocksClientState2["SentAuthentication"] = 5] = "SentAuthentication";
      SocksClientState2[SocksClientState2["ReceivedAuthenticationResponse"] = 6] = "ReceivedAuthenticationResponse";
      SocksClientState2[SocksClientState2["SentFinalHandshake"] = 7] = "SentFinalHandshake";
      SocksClientState2[SocksClientState2["ReceivedFinalResponse"] = 8] = "ReceivedFinalResponse";
      SocksClientState2[SocksClientState2["BoundWaitingForConnection"] = 9] = "BoundWaitingForConnection";
      SocksClientState2[SocksClientState2["Established"] = 10] = "Established";
      SocksClientState2[SocksClientState2["Disconnected"] = 11] = "Disconnected";
      SocksClientState2[SocksClientState2["Error"] = 99] = "Error";
    })(SocksClientState || (exports.SocksClientState = SocksClientState = {}));
  }
});

// node_modules/socks/build/common/util.js
var require_util = __commonJS({
  "node_modules/socks/build/common/util.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SocksClientError = void 0;
    exports.shuffleArray = shuffleArray;
    var SocksClientError = class extends Error {
      constructor(message, options) {
        super(message);
        this.options = options;
      }
    };
    exports.SocksClientError = SocksClientError;
    function shuffleArray(array2) {
      for (let i = array2.length - 1; i > 0; i--) {
        const j = Math.floor(Math.random() * (i + 1));
        [array2[i], array2[j]] = [array2[j], array2[i]];
      }
    }
  }
});

// node_modules/ip-address/dist/address-error.js
var require_address_error = __commonJS({
  "node_modules/ip-address/dist/address-error.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.AddressError = void 0;
    var AddressError = class extends Error {
      constructor(message, parseMessage) {
        super(message);
        this.name = "AddressError";
        this.parseMessage = parseMessage;
      }
    };
    exports.AddressError = AddressError;
  }
});

// node_modules/ip-address/dist/common.js
var require_common = __commonJS({
  "node_modules/ip-address/dist/common.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.isInSubnet = isInSubnet;
    exports.isHostInSubnet = isHostInSubnet;
    exports.isGloballyReachable = isGloballyReachable;
    exports.offsetBigInt = offsetBigInt;
    exports.isCorrect = isCorrect;
    exports.prefixLengthFromMask = prefixLengthFromMask;
    exports.assertByteArray = assertByteArray;
    exports.numberToPaddedHex = numberToPaddedHex;
    exports.stringToPaddedHex = stringToPaddedHex;
    exports.testBit = testBit;
    var address_error_1 = require_address_error();
    function isInSubnet(address) {
      if (this.subnetMask < address.subnetMask) {
        return false;
      }
      return isHostInSubnet.call(this, address);
    }
    function isHostInSubnet(address) {
      if (this.binaryZeroPad().length !== address.binaryZeroPad().length) {
        return false;
      }
      return this.mask(address.subnetMask) === address.mask();
    }
    function isGloballyReachable(entries) {
      let best2 = null;
      for (let i = 0; i < entries.length; i++) {
        const entry = entries[i];
        if (entry.reachable !== null && isHostInSubnet.call(this, entry.subnet) && (best2 === null || entry.subnet.subnetMask > best2.subnet.subnetMask)) {
          best2 = entry;
        }
      }
      return best2 === null ? true : best2.reachable;
    }
    function offsetBigInt(value, n, bits, family) {
      if (typeof n === "number" && !Number.isSafeInteger(n)) {
        throw new address_error_1.AddressError(`${family} offset must be an integer`);
      }
      if (typeof n !== "number" && typeof n !== "bigint") {
        throw new address_error_1.AddressError(`${family} offset must be an integer`);
      }
      const result = value + BigInt(n);
      if (result < BigInt(0) || result > (BigInt(1) << BigInt(bits)) - BigInt(1)) {
        throw new address_error_1.AddressError(`${family} offset leaves the address space`);
      }
      return result;
    }
    function isCorrect(defaultBits) {
      return function isCorrectForm() {
        if (this.addressMinusSuffix !== this.correctForm()) {
          return false;
        }
        if (this.subnetMask === defaultBits && !this.parsedSubnet) {
          return true;
        }
        return this.parsedSubnet === String(this.subnetMask);
      };
    }
    function prefixLengthFromMask(value, totalBits) {
      const binary2 = value.toString(2).padStart(totalBits, "0");
      if (binary2.length > totalBits) {
        throw new address_error_1.AddressError("Invalid subnet mask.");
      }
      const firstZero = binary2.indexOf("0");
      if (firstZero === -1) {
        return totalBits;
      }
      if (binary2.slice(firstZero).includes("1")) {
        throw new address_error_1.AddressError("Invalid subnet mask.");
      }
      return firstZero;
    }
    function assertByteArray(bytes, byteCount, family, minimum) {
      if (bytes.length !== byteCount) {
        throw new address_error_1.AddressError(`${family} addresses require exactly ${byteCount} bytes`);
      }
      for (let i = 0; i < bytes.length; i++) {
        if (!Number.isInteger(bytes[i]) || bytes[i] < minimum || bytes[i] > 255) {
          throw new address_error_1.AddressError(`All bytes must be integers between ${minimum} and 255`);
        }
      }
    }
    function numberToPaddedHex(number2) {
      return number2.toString(16).padStart(2, "0");
    }
    function stringToPaddedHex(numberString) {
      return numberToPaddedHex(parseInt(numberString, 10));
    }
    function testBit(binaryValue, position) {
      const { length } = binaryValue;
      if (position >= length) {
        return false;
      }
      const positionInString = length - position - 1;
      return binaryValue.substring(positionInString, positionInString + 1) === "1";
    }
  }
});

// node_modules/ip-address/dist/v4/constants.js
var require_constants2 = __commonJS({
  "node_modules/ip-address/dist/v4/constants.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SPECIAL_PURPOSE = exports.RE_SUBNET_STRING = exports.RE_ADDRESS = exports.GROUPS = exports.BITS = void 0;
    exports.BITS = 32;
    exports.GROUPS = 4;
    exports.RE_ADDRESS = /^(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])$/g;
    exports.RE_SUBNET_STRING = /\/\d{1,2}$/;
    exports.SPECIAL_PURPOSE = [
      ["0.0.0.0/8", "This network", false],
      ["0.0.0.0/32", "This host on this network", false],
      ["10.0.0.0/8", "Private-Use", false],
      ["100.64.0.0/10", "Shared Address Space", false],
      ["127.0.0.0/8", "Loopback", false],
      ["169.254.0.0/16", "Link Local", false],
      ["172.16.0.0/12", "Private-Use", false],
      ["192.0.0.0/24", "IETF Protocol Assignments", false],
      ["192.0.0.0/29", "IPv4 Service Continuity Prefix", false],
      ["192.0.0.8/32", "IPv4 dummy address", false],
      ["192.0.0.9/32", "Port Control Protocol Anycast", true],
      ["192.0.0.10/32", "Traversal Using Relays around NAT Anycast", true],
      ["192.0.0.170/32", "NAT64/DNS64 Discovery", false],
      ["192.0.0.171/32", "NAT64/DNS64 Discovery", false],
      ["192.0.2.0/24", "Documentation (TEST-NET-1)", false],
      ["192.31.196.0/24", "AS112-v4", true],
      ["192.52.193.0/24", "AMT", true],
      ["192.88.99.0/24", "Deprecated (6to4 Relay Anycast)", null],
      ["192.88.99.2/32", "6a44-relay anycast address", false],
      ["192.168.0.0/16", "Private-Use", false],
      ["192.175.48.0/24", "Direct Delegation AS112 Service", true],
      ["198.18.0.0/15", "Benchmarking", false],
      ["198.51.100.0/24", "Documentation (TEST-NET-2)", false],
      ["203.0.113.0/24", "Documentation (TEST-NET-3)", false],
      ["240.0.0.0/4", "Reserved", false],
      ["255.255.255.255/32", "Limited Broadcast", false]
    ];
  }
});

// node_modules/ip-address/dist/ipv4.js
var require_ipv4 = __commonJS({
  "node_modules/ip-address/dist/ipv4.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Address4 = void 0;
    var common2 = __importStar(require_common());
    var constants = __importStar(require_constants2());
    var address_error_1 = require_address_error();
    var isCorrect4 = common2.isCorrect(constants.BITS);
    var Address4 = class _Address4 {
      constructor(address) {
        this.addressMinusSuffix = "";
        this.groups = constants.GROUPS;
        this.parsedAddress = [];
        this.parsedSubnet = "";
        this.subnet = "/32";
        this.subnetMask = 32;
        this.v4 = true;
        this.isCorrect = isCorrect4;
        this.isInSubnet = common2.isInSubnet;
        this.isHostInSubnet = common2.isHostInSubnet;
        this.address = address;
        const subnet = constants.RE_SUBNET_STRING.exec(address);
        if (subnet) {
          this.parsedSubnet = subnet[0].replace("/", "");
          this.subnetMask = parseInt(this.parsedSubnet, 10);
          this.subnet = `/${this.subnetMask}`;
          if (this.subnetMask < 0 || this.subnetMask > constants.BITS) {
            throw new address_error_1.AddressError("Invalid subnet mask.");
          }
          address = address.replace(constants.RE_SUBNET_STRING, "");
        }
        const longest = constants.GROUPS * 4 - 1;
        if (address.length > longest) {
          throw new address_error_1.AddressError(`IPv4 addresses are at most ${longest} characters.`);
        }
        this.addressMinusSuffix = address;
        this.parsedAddress = this.parse(address);
      }
      /**
       * Returns true if the given string is a valid IPv4 address (with optional
       * CIDR subnet), false otherwise. Host bits in the subnet portion are
       * allowed (e.g. `192.168.1.5/24` is valid); for strict network-address
       * validation compare `correctForm()` to `startAddress().correctForm()`,
       * or use `networkForm()`.
       */
      static isValid(address) {
        try {
          new _Address4(address);
          return true;
        } catch {
          return false;
        }
      }
      /**
       * Parses an IPv4 address string into its four octet groups and stores the
       * result on `this.parsedAddress`. Called automatically by the constructor;
       * you typically don't need to call it directly. Throws `AddressError` if
       * the input is not a valid IPv4 address.
       */
      parse(address) {
        const groups = address.split(".");
        if (groups.some((group) => /^0\d/.test(group))) {
          throw new address_error_1.AddressError("IPv4 addresses can't have leading zeroes.");
        }
        if (!address.match(constants.RE_ADDRESS)) {
          throw new address_error_1.AddressError("Invalid IPv4 address.");
        }
        return groups;
      }
      /**
       * Returns the address in correct form: octets joined with `.` and any
       * leading zeros stripped (e.g. `192.168.1.1`). For IPv4 this matches the
       * canonical dotted-decimal representation.
       */
      correctForm() {
        return this.parsedAddress.map((part) => parseInt(part, 10)).join(".");
      }
      /**
       * Construct an `Address4` from an address and a dotted-decimal subnet
       * mask given as separate strings (e.g. as returned by Node's
       * `os.networkInterfaces()`). Throws `AddressError` if the mask is
       * non-contiguous (e.g. `255.0.255.0`).
       * @example
       * var address = Address4.fromAddressAndMask('192.168.1.1', '255.255.255.0');
       * address.subnetMask; // 24
       */
      static fromAddressAndMask(address, mask) {
        const bits = common2.prefixLengthFromMask(new _Address4(mask).bigInt(), constants.BITS);
        return new _Address4(`${address}/${bits}`);
      }
      /**
       * Construct an `Address4` from an address and a Cisco-style wildcard mask
       * given as separate strings (e.g. `0.0.0.255` for a `/24`). The wildcard
       * mask is the bitwise inverse of the subnet mask. Throws `AddressError`
       * if the mask is non-contiguous (e.g. `0.255.0.255`).
       * @example
       * var address = Address4.fromAddressAndWildcardMask('10.0.0.1', '0.0.0.255');
       * address.subnetMask; // 24
       */
      static fromAddressAndWildcardMask(address, wildcardMask) {
        const wildcard = new _Address4(wildcardMask).bigInt();
        const allOnes = (BigInt(1) << BigInt(constants.BITS)) - BigInt(1);
        const mask = wildcard ^ allOnes;
        const bits = common2.prefixLengthFromMask(mask, constants.BITS);
        return new _Address4(`${address}/${bits}`);
      }
      /**
       * Construct an `Address4` from a wildcard pattern with trailing `*`
       * octets. The number of trailing wildcards determines the prefix
       * length: each `*` represents 8 bits.
       *
       * Only trailing whole-octet wildcards are supported. Partial-octet
       * wildcards (e.g. `192.168.0.1*`) and interior wildcards (e.g.
       * `192.*.0.1`) throw `AddressError`.
       * @example
       * Address4.fromWildcard('192.168.0.*').subnet;   // '/24'
       * Address4.fromWildcard('192.168.*.*').subnet;   // '/16'
       * Address4.fromWildcard('*.*.*.*').subnet;       // '/0'
       */
      static fromWildcard(input) {
        const groups = input.split(".");
        if (groups.length !== constants.GROUPS) {
          throw new address_error_1.AddressError("Wildcard pattern must have 4 octets");
        }
        let firstWildcard = -1;
        for (let i = 0; i < groups.length; i++) {
          if (groups[i] === "*") {
            if (firstWildcard === -1) {
              firstWildcard = i;
            }
          } else if (firstWildcard !== -1) {
            throw new address_error_1.AddressError("Wildcard `*` must only appear in trailing octets (e.g. `192.168.0.*`)");
          }
        }
        const trailing = firstWildcard === -1 ? 0 : groups.length - firstWildcard;
        const replaced2 = groups.map((g) => g === "*" ? "0" : g);
        const subnetBits = constants.BITS - trailing * 8;
        return new _Address4(`${replaced2.join(".")}/${subnetBits}`);
      }
      /**
       * Converts a hex string to an IPv4 address object. Accepts 8 hex digits
       * with optional `:` separators (e.g. `'7f000001'` or `'7f:00:00:01'`).
       * Throws `AddressError` for any other length or for non-hex characters.
       * @param {string} hex - a hex string to convert
       * @returns {Address4}
       */
      static fromHex(hex) {
        const stripped = hex.replace(/:/g, "");
        if (!/^[0-9a-fA-F]{8}$/.test(stripped)) {
          throw new address_error_1.AddressError("IPv4 hex must be exactly 8 hex digits");
        }
        const groups = [];
        for (let i = 0; i < 8; i += 2) {
          groups.push(parseInt(stripped.slice(i, i + 2), 16));
        }
        return new _Address4(groups.join("."));
      }
      /**
       * Converts an integer into a IPv4 address object. The integer must be a
       * non-negative safe integer in the range `[0, 2**32 - 1]`; otherwise
       * `AddressError` is thrown.
       * @param {integer} integer - a number to convert
       * @returns {Address4}
       */
      static fromInteger(integer) {
        if (!Number.isInteger(integer) || integer < 0 || integer > 4294967295) {
          throw new address_error_1.AddressError("IPv4 integer must be in the range 0 to 2**32 - 1");
        }
        return _Address4.fromHex(integer.toString(16).padStart(8, "0"));
      }
      /**
       * Return an address from in-addr.arpa form: the four octets reversed, with
       * or without the `.in-addr.arpa` suffix and root dot, in any case. Throws
       * `AddressError` unless the reversed labels form a valid IPv4 address, so
       * `fromArpa(x.reverseForm())` round-trips {@link reverseForm}.
       * @param {string} arpaFormAddress - an 'in-addr.arpa' form ipv4 address
       * @returns {Adress4}
       * @example
       * var address = Address4.fromArpa('42.2.0.192.in-addr.arpa.')
       * address.correctForm(); // '192.0.2.42'
       */
      static fromArpa(arpaFormAddress) {
        const longest = constants.GROUPS * 4 - 1 + "/32".length + ".in-addr.arpa.".length;
        if (arpaFormAddress.length > longest) {
          throw new address_error_1.AddressError(`in-addr.arpa names are at most ${longest} characters.`);
        }
        const leader = arpaFormAddress.replace(/(\.in-addr\.arpa)?\.?$/i, "");
        const address = leader.split(".").reverse().join(".");
        return new _Address4(address);
      }
      /**
       * Converts an IPv4 address object to a hex string
       * @returns {String}
       */
      toHex() {
        return this.parsedAddress.map((part) => common2.stringToPaddedHex(part)).join(":");
      }
      /**
       * Converts an IPv4 address object to an array of bytes.
       *
       * To get a Node.js `Buffer`, wrap the result: `Buffer.from(address.toArray())`.
       * @returns {Array}
       */
      toArray() {
        return this.parsedAddress.map((part) => parseInt(part, 10));
      }
      /**
       * Converts an IPv4 address object to an IPv6 address group
       * @returns {String}
       */
      toGroup6() {
        const output = [];
        let i;
        for (i = 0; i < constants.GROUPS; i += 2) {
          output.push(`${common2.stringToPaddedHex(this.parsedAddress[i])}${common2.stringToPaddedHex(this.parsedAddress[i + 1])}`);
        }
        return output.join(":");
      }
      /**
       * Returns the address as a `bigint`
       * @returns {bigint}
       */
      bigInt() {
        return BigInt(`0x${this.parsedAddress.map((n) => common2.stringToPaddedHex(n)).join("")}`);
      }
      /**
       * Helper function getting start address.
       * @returns {bigint}
       */
      _startAddress() {
        return BigInt(`0b${this.mask() + "0".repeat(constants.BITS - this.subnetMask)}`);
      }
      /**
       * The first address in the range given by this address' subnet.
       * Often referred to as the Network Address.
       * @returns {Address4}
       */
      startAddress() {
        return _Address4.fromBigInt(this._startAddress());
      }
      /**
       * The first host address in the range given by this address's subnet ie
       * the first address after the Network Address
       * @returns {Address4}
       */
      startAddressExclusive() {
        const adjust = BigInt("1");
        return _Address4.fromBigInt(this._startAddress() + adjust);
      }
      /**
       * Returns the address `n` addresses after this one (or before, when `n` is
       * negative), keeping this address's subnet mask. Throws `AddressError` when
       * the result would fall outside the IPv4 address space or `n` is not an
       * integer.
       * @param {number | bigint} n
       * @returns {Address4}
       * @example
       * new Address4('10.0.0.0/24').offset(1).correctForm(); // '10.0.0.1'
       */
      offset(n) {
        return _Address4.fromBigInt(common2.offsetBigInt(this.bigInt(), n, constants.BITS, "IPv4")).withSubnetMask(this.subnetMask);
      }
      /**
       * Returns the network that follows this address's network: the address after
       * {@link endAddress}, with the same subnet mask. Throws `AddressError` when
       * this network is the last one in the address space.
       * @returns {Address4}
       * @example
       * new Address4('10.0.0.0/24').nextNetwork().networkForm(); // '10.0.1.0/24'
       */
      nextNetwork() {
        return _Address4.fromBigInt(common2.offsetBigInt(this._endAddress(), 1, constants.BITS, "IPv4")).withSubnetMask(this.subnetMask);
      }
      withSubnetMask(subnetMask) {
        return new _Address4(`${this.correctForm()}/${subnetMask}`);
      }
      /**
       * Helper function getting end address.
       * @returns {bigint}
       */
      _endAddress() {
        return BigInt(`0b${this.mask() + "1".repeat(constants.BITS - this.subnetMask)}`);
      }
      /**
       * The last address in the range given by this address' subnet
       * Often referred to as the Broadcast
       * @returns {Address4}
       */
      endAddress() {
        return _Address4.fromBigInt(this._endAddress());
      }
      /**
       * The last host address in the range given by this address's subnet ie
       * the last address prior to the Broadcast Address
       * @returns {Address4}
       */
      endAddressExclusive() {
        const adjust = BigInt("1");
        return _Address4.fromBigInt(this._endAddress() - adjust);
      }
      /**
       * The dotted-decimal form of the subnet mask, e.g. `255.255.240.0` for
       * a `/20`. Returns an `Address4`; call `.correctForm()` for the string.
       * @returns {Address4}
       */
      subnetMaskAddress() {
        return _Address4.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(constants.BITS - this.subnetMask)}`));
      }
      /**
       * The Cisco-style wildcard mask, e.g. `0.0.0.255` for a `/24`. This is
       * the bitwise inverse of `subnetMaskAddress()`. Returns an `Address4`;
       * call `.correctForm()` for the string.
       * @returns {Address4}
       */
      wildcardMask() {
        return _Address4.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(constants.BITS - this.subnetMask)}`));
      }
      /**
       * The network address in CIDR string form, e.g. `192.168.1.0/24` for
       * `192.168.1.5/24`. For an address with no explicit subnet the prefix is
       * `/32`, e.g. `networkForm()` on `192.168.1.5` returns `192.168.1.5/32`.
       * @returns {string}
       */
      networkForm() {
        return `${this.startAddress().correctForm()}/${this.subnetMask}`;
      }
      /**
       * Converts a BigInt to a v4 address object. The value must be in the
       * range `[0, 2**32 - 1]`; otherwise `AddressError` is thrown.
       * @param {bigint} bigInt - a BigInt to convert
       * @returns {Address4}
       */
      static fromBigInt(bigInt) {
        if (bigInt < BigInt(0) || bigInt > BigInt(4294967295)) {
          throw new address_error_1.AddressError("IPv4 BigInt must be in the range 0 to 2**32 - 1");
        }
        return _Address4.fromHex(bigInt.toString(16).padStart(8, "0"));
      }
      /**
       * Convert a byte array to an Address4 object. Throws `AddressError` unless
       * given exactly 4 integers from 0 to 255. Signed bytes are rejected, so
       * this differs from `Address6.fromByteArray`, which folds them; the two
       * contracts converge on this stricter form in the next major version.
       *
       * To convert from a Node.js `Buffer`, spread it: `Address4.fromByteArray([...buf])`.
       * @param {Array<number>} bytes - an array of 4 bytes (0-255)
       * @returns {Address4}
       */
      static fromByteArray(bytes) {
        common2.assertByteArray(bytes, 4, "IPv4", 0);
        return this.fromUnsignedByteArray(bytes);
      }
      /**
       * Convert an unsigned byte array to an Address4 object. Throws
       * `AddressError` unless given exactly 4 bytes, and rejects values outside
       * 0 to 255 when parsing the resulting address.
       *
       * To convert from a Node.js `Buffer`, spread it:
       * `Address4.fromUnsignedByteArray([...buf])`.
       * @param {Array<number>} bytes - an array of 4 unsigned bytes (0-255)
       * @returns {Address4}
       */
      static fromUnsignedByteArray(bytes) {
        if (bytes.length !== 4) {
          throw new address_error_1.AddressError("IPv4 addresses require exactly 4 bytes");
        }
        const address = bytes.join(".");
        return new _Address4(address);
      }
      /**
       * Returns the first n bits of the address, defaulting to the
       * subnet mask
       * @returns {String}
       */
      mask(mask) {
        if (mask === void 0) {
          mask = this.subnetMask;
        }
        return this.getBitsBase2(0, mask);
      }
      /**
       * Returns the bits in the given range as a base-2 string
       * @returns {string}
       */
      getBitsBase2(start, end) {
        return this.binaryZeroPad().slice(start, end);
      }
      /**
       * Return the reversed in-addr.arpa form of the address, e.g.
       * `42.2.0.192.in-addr.arpa.` for `192.0.2.42`.
       * @param {Object} options
       * @param {boolean} options.omitSuffix - omit the "in-addr.arpa" suffix
       * @returns {String}
       */
      reverseForm(options) {
        if (!options) {
          options = {};
        }
        const reversed = this.correctForm().split(".").reverse().join(".");
        if (options.omitSuffix) {
          return reversed;
        }
        return `${reversed}.in-addr.arpa.`;
      }
      /**
       * Returns true if the given address is a multicast address
       * @returns {boolean}
       */
      isMulticast() {
        return this.isHostInSubnet(MULTICAST_V4);
      }
      /**
       * Returns true if the address is in one of the [RFC 1918](https://datatracker.ietf.org/doc/html/rfc1918) private address ranges (`10.0.0.0/8`, `172.16.0.0/12`, `192.168.0.0/16`).
       * @returns {boolean}
       */
      isPrivate() {
        return PRIVATE_V4.some((subnet) => this.isHostInSubnet(subnet));
      }
      /**
       * Returns true if the address is in the loopback range `127.0.0.0/8` ([RFC 1122](https://datatracker.ietf.org/doc/html/rfc1122)).
       * @returns {boolean}
       */
      isLoopback() {
        return this.isHostInSubnet(LOOPBACK_V4);
      }
      /**
       * Returns true if the address is in the link-local range `169.254.0.0/16` ([RFC 3927](https://datatracker.ietf.org/doc/html/rfc3927)).
       * @returns {boolean}
       */
      isLinkLocal() {
        return this.isHostInSubnet(LINK_LOCAL_V4);
      }
      /**
       * Returns true if the address is the unspecified address `0.0.0.0`.
       * @returns {boolean}
       */
      isUnspecified() {
        return this.isHostInSubnet(UNSPECIFIED_V4);
      }
      /**
       * Returns true if the address is the limited broadcast address `255.255.255.255` ([RFC 919](https://datatracker.ietf.org/doc/html/rfc919)).
       * @returns {boolean}
       */
      isBroadcast() {
        return this.isHostInSubnet(BROADCAST_V4);
      }
      /**
       * Returns true if the address is in the carrier-grade NAT range `100.64.0.0/10` ([RFC 6598](https://datatracker.ietf.org/doc/html/rfc6598)).
       * @returns {boolean}
       */
      isCGNAT() {
        return this.isHostInSubnet(CGNAT_V4);
      }
      /**
       * Returns true if the address is in one of the documentation ranges
       * `192.0.2.0/24`, `198.51.100.0/24`, or `203.0.113.0/24` ([RFC 5737](https://datatracker.ietf.org/doc/html/rfc5737)).
       * @returns {boolean}
       */
      isDocumentation() {
        return DOCUMENTATION_V4.some((subnet) => this.isHostInSubnet(subnet));
      }
      /**
       * Returns true if the address is in the benchmarking range `198.18.0.0/15` ([RFC 2544](https://datatracker.ietf.org/doc/html/rfc2544)).
       * @returns {boolean}
       */
      isBenchmarking() {
        return this.isHostInSubnet(BENCHMARKING_V4);
      }
      /**
       * Returns true if the address is in the reserved range `240.0.0.0/4` ([RFC 1112](https://datatracker.ietf.org/doc/html/rfc1112)),
       * which includes the limited broadcast address.
       * @returns {boolean}
       */
      isReserved() {
        return this.isHostInSubnet(RESERVED_V4);
      }
      /**
       * Returns true if the address is globally reachable: not multicast, and not
       * in any block the [IANA IPv4 Special-Purpose Address Registry](https://www.iana.org/assignments/iana-ipv4-special-registry/)
       * marks as not globally reachable. That covers everything the individual
       * classifiers name (private, loopback, link-local, CGNAT, unspecified,
       * broadcast, documentation, benchmarking, reserved) and the blocks they do
       * not, such as `0.0.0.0/8` and the IETF protocol assignments in
       * `192.0.0.0/24`. This is the single predicate to use where a request must
       * not reach an internal or special-purpose destination; see SECURITY.md.
       * @returns {boolean}
       */
      isGlobal() {
        return !this.isMulticast() && common2.isGloballyReachable.call(this, SPECIAL_PURPOSE_V4);
      }
      /**
       * Returns a zero-padded base-2 string representation of the address
       * @returns {string}
       */
      binaryZeroPad() {
        if (this._binaryZeroPad === void 0) {
          this._binaryZeroPad = this.bigInt().toString(2).padStart(constants.BITS, "0");
        }
        return this._binaryZeroPad;
      }
      /**
       * Groups an IPv4 address for inclusion at the end of an IPv6 address.
       *
       * Returns an HTML fragment: each half of the address is wrapped in a
       * `<span>` carrying the group classes an address-inspector UI hovers on.
       * The address content is HTML-escaped; anything you concatenate around it
       * is your responsibility.
       * @returns {String}
       */
      groupForV6() {
        const segments = this.parsedAddress;
        return this.correctForm().replace(constants.RE_ADDRESS, `<span class="hover-group group-v4 group-6">${segments.slice(0, 2).join(".")}</span>.<span class="hover-group group-v4 group-7">${segments.slice(2, 4).join(".")}</span>`);
      }
    };
    exports.Address4 = Address4;
    var MULTICAST_V4 = new Address4("224.0.0.0/4");
    var PRIVATE_V4 = [
      new Address4("10.0.0.0/8"),
      new Address4("172.16.0.0/12"),
      new Address4("192.168.0.0/16")
    ];
    var LOOPBACK_V4 = new Address4("127.0.0.0/8");
    var LINK_LOCAL_V4 = new Address4("169.254.0.0/16");
    var UNSPECIFIED_V4 = new Address4("0.0.0.0/32");
    var BROADCAST_V4 = new Address4("255.255.255.255/32");
    var CGNAT_V4 = new Address4("100.64.0.0/10");
    var DOCUMENTATION_V4 = [
      new Address4("192.0.2.0/24"),
      new Address4("198.51.100.0/24"),
      new Address4("203.0.113.0/24")
    ];
    var BENCHMARKING_V4 = new Address4("198.18.0.0/15");
    var RESERVED_V4 = new Address4("240.0.0.0/4");
    var SPECIAL_PURPOSE_V4 = constants.SPECIAL_PURPOSE.map(([cidr, , reachable]) => ({
      subnet: new Address4(cidr),
      reachable
    }));
  }
});

// node_modules/ip-address/dist/v6/constants.js
var require_constants3 = __commonJS({
  "node_modules/ip-address/dist/v6/constants.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SPECIAL_PURPOSE = exports.RE_URL_WITH_PORT = exports.RE_URL = exports.RE_ZONE_STRING = exports.RE_SUBNET_STRING = exports.RE_BAD_ADDRESS = exports.RE_BAD_CHARACTERS = exports.TYPES = exports.SCOPES = exports.GROUPS = exports.BITS = void 0;
    exports.BITS = 128;
    exports.GROUPS = 8;
    exports.SCOPES = {
      0: "Reserved",
      1: "Interface local",
      2: "Link local",
      4: "Admin local",
      5: "Site local",
      8: "Organization local",
      14: "Global",
      15: "Reserved"
    };
    exports.TYPES = {
      "ff01::1/128": "Multicast (All nodes on this interface)",
      "ff01::2/128": "Multicast (All routers on this interface)",
      "ff02::1/128": "Multicast (All nodes on this link)",
      "ff02::2/128": "Multicast (All routers on this link)",
      "ff05::2/128": "Multicast (All routers in this site)",
      "ff02::5/128": "Multicast (OSPFv3 AllSPF routers)",
      "ff02::6/128": "Multicast (OSPFv3 AllDR routers)",
      "ff02::9/128": "Multicast (RIP routers)",
      "ff02::a/128": "Multicast (EIGRP routers)",
      "ff02::d/128": "Multicast (PIM routers)",
      "ff02::16/128": "Multicast (MLDv2 reports)",
      "ff01::fb/128": "Multicast (mDNSv6)",
      "ff02::fb/128": "Multicast (mDNSv6)",
      "ff05::fb/128": "Multicast (mDNSv6)",
      "ff02::1:2/128": "Multicast (All DHCP servers and relay agents on this link)",
      "ff05::1:2/128": "Multicast (All DHCP servers and relay agents in this site)",
      "ff02::1:3/128": "Multicast (All DHCP servers on this link)",
      "ff05::1:3/128": "Multicast (All DHCP servers in this site)",
      "::/128": "Unspecified",
      "::1/128": "Loopback",
      "::ffff:0:0/96": "IPv4-mapped",
      "::ffff:0:0:0/96": "IPv4-translated",
      "ff00::/8": "Multicast",
      "fe80::/10": "Link-local unicast",
      "fc00::/7": "Unique local",
      "2001::/32": "Teredo",
      "2001:2::/48": "Benchmarking",
      "2002::/16": "6to4",
      "2001:db8::/32": "Documentation",
      "3fff::/20": "Documentation",
      "100::/64": "Discard-only",
      "fec0::/10": "Site-local unicast (deprecated)",
      "::/96": "IPv4-compatible (deprecated)",
      "64:ff9b::/96": "NAT64 (well-known)",
      "64:ff9b:1::/48": "NAT64 (local-use)"
    };
    exports.RE_BAD_CHARACTERS = /([^0-9a-f:/%])/gi;
    exports.RE_BAD_ADDRESS = /([0-9a-f]{5,}|:{3,}|[^:]:$|^:[^:]|\/$)/gi;
    exports.RE_SUBNET_STRING = /\/\d{1,3}(?=%|$)/;
    exports.RE_ZONE_STRING = /%.*$/;
    exports.RE_URL = /^(?:\[([0-9a-f:.]+)\]|([0-9a-f:.]+))(?:[/?#].*)?$/i;
    exports.RE_URL_WITH_PORT = /^\[([0-9a-f:.]+)\]:([0-9]{1,5})(?:[/?#].*)?$/i;
    exports.SPECIAL_PURPOSE = [
      ["::1/128", "Loopback Address", false],
      ["::/128", "Unspecified Address", false],
      ["::ffff:0:0/96", "IPv4-mapped Address", false],
      ["64:ff9b::/96", "IPv4-IPv6 Translat.", true],
      ["64:ff9b:1::/48", "IPv4-IPv6 Translat.", false],
      ["100::/64", "Discard-Only Address Block", false],
      ["100:0:0:1::/64", "Dummy IPv6 Prefix", false],
      ["2001::/23", "IETF Protocol Assignments", false],
      ["2001::/32", "TEREDO", false],
      ["2001:1::1/128", "Port Control Protocol Anycast", true],
      ["2001:1::2/128", "Traversal Using Relays around NAT Anycast", true],
      ["2001:1::3/128", "DNS-SD Service Registration Protocol Anycast", true],
      ["2001:2::/48", "Benchmarking", false],
      ["2001:3::/32", "AMT", true],
      ["2001:4:112::/48", "AS112-v6", true],
      ["2001:10::/28", "Deprecated (previously ORCHID)", null],
      ["2001:20::/28", "ORCHIDv2", true],
      ["2001:30::/28", "Drone Remote ID Protocol Entity Tags (DETs) Prefix", true],
      ["2001:db8::/32", "Documentation", false],
      ["2002::/16", "6to4", false],
      ["2620:4f:8000::/48", "Direct Delegation AS112 Service", true],
      ["3fff::/20", "Documentation", false],
      ["5f00::/16", "Segment Routing (SRv6) SIDs", false],
      ["fc00::/7", "Unique-Local", false],
      ["fe80::/10", "Link-Local Unicast", false]
    ];
  }
});

// node_modules/ip-address/dist/v6/helpers.js
var require_helpers = __commonJS({
  "node_modules/ip-address/dist/v6/helpers.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.escapeHtml = escapeHtml;
    exports.spanAllZeroes = spanAllZeroes;
    exports.spanAll = spanAll;
    exports.spanLeadingZeroes = spanLeadingZeroes;
    exports.simpleGroup = simpleGroup;
    function escapeHtml(s) {
      return s.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/"/g, "&quot;").replace(/'/g, "&#39;");
    }
    function spanAllZeroes(s) {
      return escapeHtml(s).replace(/(0+)/g, '<span class="zero">$1</span>');
    }
    function spanAll(s, offset = 0) {
      const letters = s.split("");
      return letters.map((n, i) => `<span class="digit value-${escapeHtml(n)} position-${i + offset}">${spanAllZeroes(n)}</span>`).join("");
    }
    function spanLeadingZeroesSimple(group) {
      return escapeHtml(group).replace(/^(0+)/, '<span class="zero">$1</span>');
    }
    function spanLeadingZeroes(address) {
      const groups = address.split(":");
      return groups.map((g) => spanLeadingZeroesSimple(g)).join(":");
    }
    function simpleGroup(addressString, offset = 0) {
      const groups = addressString.split(":");
      return groups.map((g, i) => {
        if (/group-v4/.test(g)) {
          return g;
        }
        return `<span class="hover-group group-${i + offset}">${spanLeadingZeroesSimple(g)}</span>`;
      });
    }
  }
});

// node_modules/ip-address/dist/v6/regular-expressions.js
var require_regular_expressions = __commonJS({
  "node_modules/ip-address/dist/v6/regular-expressions.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.ADDRESS_BOUNDARY = void 0;
    exports.groupPossibilities = groupPossibilities;
    exports.padGroup = padGroup;
    exports.simpleRegularExpression = simpleRegularExpression;
    exports.possibleElisions = possibleElisions;
    var v6 = __importStar(require_constants3());
    function groupPossibilities(possibilities) {
      return `(${possibilities.join("|")})`;
    }
    function padGroup(group) {
      if (group.length < 4) {
        return `0{0,${4 - group.length}}${group}`;
      }
      return group;
    }
    exports.ADDRESS_BOUNDARY = "[^A-Fa-f0-9:]";
    function simpleRegularExpression(groups) {
      const zeroIndexes = [];
      groups.forEach((group, i) => {
        const groupInteger = parseInt(group, 16);
        if (groupInteger === 0) {
          zeroIndexes.push(i);
        }
      });
      const possibilities = zeroIndexes.map((zeroIndex) => groups.map((group, i) => {
        if (i === zeroIndex) {
          const elision = i === 0 || i === v6.GROUPS - 1 ? ":" : "";
          return groupPossibilities([padGroup(group), elision]);
        }
        return padGroup(group);
      }).join(":"));
      possibilities.push(groups.map(padGroup).join(":"));
      return groupPossibilities(possibilities);
    }
    function possibleElisions(elidedGroups, moreLeft, moreRight) {
      const left = moreLeft ? "" : ":";
      const right = moreRight ? "" : ":";
      const possibilities = [];
      if (!moreLeft && !moreRight) {
        possibilities.push("::");
      }
      if (moreLeft && moreRight) {
        possibilities.push("");
      }
      if (moreRight && !moreLeft || !moreRight && moreLeft) {
        possibilities.push(":");
      }
      possibilities.push(`${left}(:0{1,4}){1,${elidedGroups - 1}}`);
      possibilities.push(`(0{1,4}:){1,${elidedGroups - 1}}${right}`);
      possibilities.push(`(0{1,4}:){${elidedGroups - 1}}0{1,4}`);
      for (let groups = 1; groups < elidedGroups - 1; groups++) {
        for (let position = 1; position < elidedGroups - groups; position++) {
          possibilities.push(`(0{1,4}:){${position}}:(0{1,4}:){${elidedGroups - position - groups - 1}}0{1,4}`);
        }
      }
      return groupPossibilities(possibilities);
    }
  }
});

// node_modules/ip-address/dist/ipv6.js
var require_ipv6 = __commonJS({
  "node_modules/ip-address/dist/ipv6.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Address6 = void 0;
    var common2 = __importStar(require_common());
    var constants4 = __importStar(require_constants2());
    var constants6 = __importStar(require_constants3());
    var helpers = __importStar(require_helpers());
    var ipv4_1 = require_ipv4();
    var regular_expressions_1 = require_regular_expressions();
    var address_error_1 = require_address_error();
    var common_1 = require_common();
    var isCorrect6 = common2.isCorrect(constants6.BITS);
    function assert(condition) {
      if (!condition) {
        throw new Error("Assertion failed.");
      }
    }
    function addCommas(number2) {
      const r = /(\d+)(\d{3})/;
      while (r.test(number2)) {
        number2 = number2.replace(r, "$1,$2");
      }
      return number2;
    }
    function spanLeadingZeroes4(n) {
      n = n.replace(/^(0{1,})([1-9]+)$/, '<span class="parse-error">$1</span>$2');
      n = n.replace(/^(0{1,})(0)$/, '<span class="parse-error">$1</span>$2');
      return n;
    }
    function compact(address, slice) {
      const s1 = [];
      const s2 = [];
      let i;
      for (i = 0; i < address.length; i++) {
        if (i < slice[0]) {
          s1.push(address[i]);
        } else if (i > slice[1]) {
          s2.push(address[i]);
        }
      }
      return s1.concat(["compact"]).concat(s2);
    }
    function paddedHex(octet) {
      return parseInt(octet, 16).toString(16).padStart(4, "0");
    }
    function unsignByte(b) {
      return b & 255;
    }
    var Address6 = class _Address6 {
      constructor(address, optionalGroups) {
        this.addressMinusSuffix = "";
        this.parsedSubnet = "";
        this.subnet = "/128";
        this.subnetMask = 128;
        this.v4 = false;
        this.zone = "";
        this.isInSubnet = common2.isInSubnet;
        this.isHostInSubnet = common2.isHostInSubnet;
        this.isCorrect = isCorrect6;
        if (optionalGroups === void 0) {
          this.groups = constants6.GROUPS;
        } else {
          this.groups = optionalGroups;
        }
        this.address = address;
        const subnet = constants6.RE_SUBNET_STRING.exec(address);
        if (subnet) {
          this.parsedSubnet = subnet[0].replace("/", "");
          this.subnetMask = parseInt(this.parsedSubnet, 10);
          this.subnet = `/${this.subnetMask}`;
          if (Number.isNaN(this.subnetMask) || this.subnetMask < 0 || this.subnetMask > constants6.BITS) {
            throw new address_error_1.AddressError("Invalid subnet mask.");
          }
          address = address.replace(constants6.RE_SUBNET_STRING, "");
        }
        if (/\//.test(address)) {
          throw new address_error_1.AddressError("Invalid subnet mask.");
        }
        const zoneStart = address.indexOf("%");
        if (zoneStart !== -1 && /^.*$/.test(address.slice(zoneStart))) {
          this.zone = address.slice(zoneStart);
          address = address.slice(0, zoneStart);
        }
        const longest = this.groups * 5 + 5;
        if (address.length > longest) {
          throw new address_error_1.AddressError(`IPv6 addresses are at most ${longest} characters.`);
        }
        this.addressMinusSuffix = address;
        this.parsedAddress = this.parse(this.addressMinusSuffix);
      }
      /**
       * Returns true if the given string is a valid IPv6 address (with optional
       * CIDR subnet and zone identifier), false otherwise. Host bits in the
       * subnet portion are allowed (e.g. `2001:db8::1/32` is valid); for strict
       * network-address validation compare `correctForm()` to
       * `startAddress().correctForm()`, or use `networkForm()`.
       */
      static isValid(address) {
        try {
          new _Address6(address);
          return true;
        } catch {
          return false;
        }
      }
      /**
       * Convert a BigInt to a v6 address object. The value must be in the
       * range `[0, 2**128 - 1]`; otherwise `AddressError` is thrown.
       * @param {bigint} bigInt - a BigInt to convert
       * @returns {Address6}
       * @example
       * var bigInt = BigInt('1000000000000');
       * var address = Address6.fromBigInt(bigInt);
       * address.correctForm(); // '::e8:d4a5:1000'
       */
      static fromBigInt(bigInt) {
        if (bigInt < BigInt(0) || bigInt > (BigInt(1) << BigInt(constants6.BITS)) - BigInt(1)) {
          throw new address_error_1.AddressError("IPv6 BigInt must be in the range 0 to 2**128 - 1");
        }
        const hex = bigInt.toString(16).padStart(32, "0");
        const groups = [];
        for (let i = 0; i < constants6.GROUPS; i++) {
          groups.push(hex.slice(i * 4, (i + 1) * 4));
        }
        return new _Address6(groups.join(":"));
      }
      /**
       * Parse a URL (with optional bracketed host and port) into an address and
       * port. Returns either `{ address, port }` on success or
       * `{ error, address: null, port: null }` if the URL could not be parsed.
       * Ports are returned as numbers (or `null` if absent or out of range).
       * @example
       * var addressAndPort = Address6.fromURL('http://[ffff::]:8080/foo/');
       * addressAndPort.address.correctForm(); // 'ffff::'
       * addressAndPort.port; // 8080
       */
      static fromURL(url) {
        var _a;
        let host;
        let port = null;
        let result;
        let error;
        const stripped = url.replace(/^[a-z][a-z0-9+.-]*:\/\//i, "");
        if (stripped.indexOf("[") !== -1 && stripped.indexOf("]:") !== -1) {
          error = "failed to parse address with port";
          result = constants6.RE_URL_WITH_PORT.exec(stripped);
          if (result === null) {
            return { error, address: null, port: null };
          }
          host = result[1];
          port = result[2];
        } else {
          error = "failed to parse address from URL";
          result = constants6.RE_URL.exec(stripped);
          if (result === null) {
            return { error, address: null, port: null };
          }
          host = (_a = result[1]) !== null && _a !== void 0 ? _a : result[2];
        }
        if (port) {
          port = parseInt(port, 10);
          if (port < 0 || port > 65535) {
            port = null;
          }
        } else {
          port = null;
        }
        let address;
        try {
          address = new _Address6(host);
        } catch {
          return { error, address: null, port: null };
        }
        return { address, port };
      }
      /**
       * Construct an `Address6` from an address and a hex subnet mask given as
       * separate strings (e.g. as returned by Node's `os.networkInterfaces()`).
       * Throws `AddressError` if the mask is non-contiguous (e.g.
       * `ffff::ffff`).
       * @example
       * var address = Address6.fromAddressAndMask('fe80::1', 'ffff:ffff:ffff:ffff::');
       * address.subnetMask; // 64
       */
      static fromAddressAndMask(address, mask) {
        const bits = common2.prefixLengthFromMask(new _Address6(mask).bigInt(), constants6.BITS);
        return new _Address6(`${address}/${bits}`);
      }
      /**
       * Construct an `Address6` from an address and a Cisco-style wildcard mask
       * given as separate strings (e.g. `::ffff:ffff:ffff:ffff` for a `/64`).
       * The wildcard mask is the bitwise inverse of the subnet mask. Throws
       * `AddressError` if the mask is non-contiguous.
       * @example
       * var address = Address6.fromAddressAndWildcardMask('fe80::1', '::ffff:ffff:ffff:ffff');
       * address.subnetMask; // 64
       */
      static fromAddressAndWildcardMask(address, wildcardMask) {
        const wildcard = new _Address6(wildcardMask).bigInt();
        const allOnes = (BigInt(1) << BigInt(constants6.BITS)) - BigInt(1);
        const mask = wildcard ^ allOnes;
        const bits = common2.prefixLengthFromMask(mask, constants6.BITS);
        return new _Address6(`${address}/${bits}`);
      }
      /**
       * Construct an `Address6` from a wildcard pattern with trailing `*`
       * groups. The number of trailing wildcards determines the prefix
       * length: each `*` represents 16 bits. `::` is expanded to zero groups
       * (not wildcards) before evaluating trailing wildcards.
       *
       * Only trailing whole-group wildcards are supported. Partial-group
       * wildcards (e.g. `2001:db8::0*`) and interior wildcards (e.g.
       * `*::1`) throw `AddressError`.
       * @example
       * Address6.fromWildcard('2001:db8:*:*:*:*:*:*').subnet;  // '/32'
       * Address6.fromWildcard('2001:db8::*').subnet;           // '/112'
       * Address6.fromWildcard('*:*:*:*:*:*:*:*').subnet;       // '/0'
       */
      static fromWildcard(input) {
        if (input.includes("%") || input.includes("/")) {
          throw new address_error_1.AddressError("Wildcard pattern must not include a zone or CIDR suffix");
        }
        const halves = input.split("::");
        if (halves.length > 2) {
          throw new address_error_1.AddressError("Wildcard pattern cannot contain more than one '::'");
        }
        let groups;
        if (halves.length === 2) {
          const left = halves[0] === "" ? [] : halves[0].split(":");
          const right = halves[1] === "" ? [] : halves[1].split(":");
          const remaining = constants6.GROUPS - left.length - right.length;
          if (remaining < 1) {
            throw new address_error_1.AddressError("Wildcard pattern with '::' has too many groups");
          }
          groups = [...left, ...new Array(remaining).fill("0"), ...right];
        } else {
          groups = input.split(":");
        }
        if (groups.length !== constants6.GROUPS) {
          throw new address_error_1.AddressError("Wildcard pattern must have 8 groups");
        }
        let firstWildcard = -1;
        for (let i = 0; i < groups.length; i++) {
          if (groups[i] === "*") {
            if (firstWildcard === -1) {
              firstWildcard = i;
            }
          } else if (firstWildcard !== -1) {
            throw new address_error_1.AddressError("Wildcard `*` must only appear in trailing groups (e.g. `2001:db8:*:*:*:*:*:*`)");
          }
        }
        const trailing = firstWildcard === -1 ? 0 : groups.length - firstWildcard;
        const replaced2 = groups.map((g) => g === "*" ? "0" : g);
        const subnetBits = constants6.BITS - trailing * 16;
        return new _Address6(`${replaced2.join(":")}/${subnetBits}`);
      }
      /**
       * Create an IPv6-mapped address given an IPv4 address
       * @param {string} address - An IPv4 address string
       * @returns {Address6}
       * @example
       * var address = Address6.fromAddress4('192.168.0.1');
       * address.correctForm(); // '::ffff:c0a8:1'
       * address.to4in6(); // '::ffff:192.168.0.1'
       */
      static fromAddress4(address) {
        const address4 = new ipv4_1.Address4(address);
        const mask6 = constants6.BITS - (constants4.BITS - address4.subnetMask);
        return new _Address6(`::ffff:${address4.correctForm()}/${mask6}`);
      }
      /**
       * Return an address from ip6.arpa form. A full 32-nibble name gives a /128
       * address; a shorter name, as used for a delegated reverse zone, gives the
       * network it covers, with a subnet mask of four bits per nibble, so
       * `fromArpa(x.reverseForm())` round-trips {@link reverseForm} for any prefix.
       * @param {string} arpaFormAddress - an 'ip6.arpa' form address
       * @returns {Adress6}
       * @example
       * var address = Address6.fromArpa(e.f.f.f.3.c.2.6.f.f.f.e.6.6.8.e.1.0.6.7.9.4.e.c.0.0.0.0.1.0.0.2.ip6.arpa.)
       * address.correctForm(); // '2001:0:ce49:7601:e866:efff:62c3:fffe'
       * Address6.fromArpa('8.b.d.0.1.0.0.2.ip6.arpa.').networkForm(); // '2001:db8::/32'
       */
      static fromArpa(arpaFormAddress) {
        const nibbles = arpaFormAddress.replace(/(\.ip6\.arpa)?\.?$/i, "");
        if (!/^[0-9a-f](\.[0-9a-f]){0,31}$/i.test(nibbles)) {
          throw new address_error_1.AddressError("Invalid 'ip6.arpa' form.");
        }
        const reversed = nibbles.split(".").reverse();
        const subnetMask = reversed.length * 4;
        const hex = reversed.join("").padEnd(32, "0");
        const groups = [];
        for (let i = 0; i < constants6.GROUPS; i++) {
          groups.push(hex.slice(i * 4, (i + 1) * 4));
        }
        return new _Address6(`${groups.join(":")}/${subnetMask}`);
      }
      /**
       * Return the Microsoft UNC transcription of the address
       * @returns {String} the Microsoft UNC transcription of the address
       */
      microsoftTranscription() {
        return `${this.correctForm().replace(/:/g, "-")}.ipv6-literal.net`;
      }
      /**
       * Return the first n bits of the address, defaulting to the subnet mask
       * @param {number} [mask=subnet] - the number of bits to mask
       * @returns {String} the first n bits of the address as a string
       */
      mask(mask = this.subnetMask) {
        return this.getBitsBase2(0, mask);
      }
      /**
       * Return the number of possible subnets of a given size in the address
       * @param {number} [subnetSize=128] - the subnet size
       * @returns {String}
       */
      // TODO: probably useful to have a numeric version of this too
      possibleSubnets(subnetSize = 128) {
        const availableBits = constants6.BITS - this.subnetMask;
        const subnetBits = Math.abs(subnetSize - constants6.BITS);
        const subnetPowers = availableBits - subnetBits;
        if (subnetPowers < 0) {
          return "0";
        }
        return addCommas((BigInt("2") ** BigInt(subnetPowers)).toString(10));
      }
      /**
       * Helper function getting start address.
       * @returns {bigint}
       */
      _startAddress() {
        return BigInt(`0b${this.mask() + "0".repeat(constants6.BITS - this.subnetMask)}`);
      }
      /**
       * The first address in the range given by this address' subnet
       * Often referred to as the Network Address.
       * @returns {Address6}
       */
      startAddress() {
        return _Address6.fromBigInt(this._startAddress());
      }
      /**
       * The first host address in the range given by this address's subnet ie
       * the first address after the Network Address
       * @returns {Address6}
       */
      startAddressExclusive() {
        const adjust = BigInt("1");
        return _Address6.fromBigInt(this._startAddress() + adjust);
      }
      /**
       * Helper function getting end address.
       * @returns {bigint}
       */
      _endAddress() {
        return BigInt(`0b${this.mask() + "1".repeat(constants6.BITS - this.subnetMask)}`);
      }
      /**
       * The last address in the range given by this address's subnet. IPv6 has
       * no broadcast address, so this is an ordinary assignable address (in a
       * 64-bit-interface-identifier subnet it falls inside the reserved
       * subnet-anycast block of [RFC 2526](https://datatracker.ietf.org/doc/html/rfc2526)).
       * @returns {Address6}
       */
      endAddress() {
        return _Address6.fromBigInt(this._endAddress());
      }
      /**
       * The address one before {@link endAddress}. This is the IPv6 counterpart
       * of the IPv4 method that skips the broadcast address; IPv6 has no broadcast,
       * so it drops exactly one address and does not model the 128 reserved
       * subnet-anycast identifiers of [RFC 2526](https://datatracker.ietf.org/doc/html/rfc2526).
       * @returns {Address6}
       */
      endAddressExclusive() {
        const adjust = BigInt("1");
        return _Address6.fromBigInt(this._endAddress() - adjust);
      }
      /**
       * Returns the address `n` addresses after this one (or before, when `n` is
       * negative), keeping this address's subnet mask. Throws `AddressError` when
       * the result would fall outside the IPv6 address space or `n` is not an
       * integer.
       * @param {number | bigint} n
       * @returns {Address6}
       * @example
       * new Address6('2001:db8::/64').offset(1).correctForm(); // '2001:db8::1'
       */
      offset(n) {
        return _Address6.fromBigInt(common2.offsetBigInt(this.bigInt(), n, constants6.BITS, "IPv6")).withSubnetMask(this.subnetMask);
      }
      /**
       * Returns the network that follows this address's network: the address after
       * {@link endAddress}, with the same subnet mask. Throws `AddressError` when
       * this network is the last one in the address space.
       * @returns {Address6}
       * @example
       * new Address6('2001:db8::/64').nextNetwork().networkForm(); // '2001:db8:0:1::/64'
       */
      nextNetwork() {
        return _Address6.fromBigInt(common2.offsetBigInt(this._endAddress(), 1, constants6.BITS, "IPv6")).withSubnetMask(this.subnetMask);
      }
      withSubnetMask(subnetMask) {
        return new _Address6(`${this.correctForm()}/${subnetMask}`);
      }
      /**
       * The hex form of the subnet mask, e.g. `ffff:ffff:ffff:ffff::` for a
       * `/64`. Returns an `Address6`; call `.correctForm()` for the string.
       * @returns {Address6}
       */
      subnetMaskAddress() {
        return _Address6.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(constants6.BITS - this.subnetMask)}`));
      }
      /**
       * The Cisco-style wildcard mask, e.g. `::ffff:ffff:ffff:ffff` for a
       * `/64`. This is the bitwise inverse of `subnetMaskAddress()`. Returns
       * an `Address6`; call `.correctForm()` for the string.
       * @returns {Address6}
       */
      wildcardMask() {
        return _Address6.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(constants6.BITS - this.subnetMask)}`));
      }
      /**
       * The network address in CIDR string form, e.g. `2001:db8::/32` for
       * `2001:db8::1/32`. For an address with no explicit subnet the prefix
       * is `/128`, e.g. `networkForm()` on `2001:db8::1` returns
       * `2001:db8::1/128`.
       * @returns {string}
       */
      networkForm() {
        return `${this.startAddress().correctForm()}/${this.subnetMask}`;
      }
      /**
       * Return the scope of the address. The 4-bit scope field
       * ([RFC 4291 §2.7](https://datatracker.ietf.org/doc/html/rfc4291#section-2.7))
       * is only defined for multicast addresses; for unicast addresses the scope
       * is derived from the address type per
       * [RFC 4007 §6](https://datatracker.ietf.org/doc/html/rfc4007#section-6).
       * @returns {String}
       */
      getScope() {
        const type2 = this.getType();
        if (type2 === "Multicast" || type2.startsWith("Multicast ")) {
          const scope = constants6.SCOPES[parseInt(this.getBits(12, 16).toString(10), 10)];
          return scope || "Unknown";
        }
        if (type2 === "Link-local unicast" || type2 === "Loopback") {
          return "Link local";
        }
        if (type2 === "Unspecified") {
          return "Unknown";
        }
        return "Global";
      }
      /**
       * Return the type of the address. An address in no named range is
       * `Global unicast` inside `2000::/3` and `Reserved` outside it, matching the
       * [IANA IPv6 Address Space Registry](https://www.iana.org/assignments/ipv6-address-space/).
       * @returns {String}
       */
      getType() {
        for (let i = 0; i < TYPE_SUBNETS.length; i++) {
          const entry = TYPE_SUBNETS[i];
          if (this.isHostInSubnet(entry[0])) {
            return entry[1];
          }
        }
        return this.isHostInSubnet(GLOBAL_UNICAST_SUBNET) ? "Global unicast" : "Reserved";
      }
      /**
       * Return the bits in the given range as a BigInt
       * @returns {bigint}
       */
      getBits(start, end) {
        return BigInt(`0b${this.getBitsBase2(start, end)}`);
      }
      /**
       * Return the bits in the given range as a base-2 string
       * @returns {String}
       */
      getBitsBase2(start, end) {
        return this.binaryZeroPad().slice(start, end);
      }
      /**
       * Return the bits in the given range as a base-16 string
       * @returns {String}
       */
      getBitsBase16(start, end) {
        const length = end - start;
        if (length % 4 !== 0) {
          throw new Error("Length of bits to retrieve must be divisible by four");
        }
        return this.getBits(start, end).toString(16).padStart(length / 4, "0");
      }
      /**
       * Return the bits that are set past the subnet mask length
       * @returns {String}
       */
      getBitsPastSubnet() {
        return this.getBitsBase2(this.subnetMask, constants6.BITS);
      }
      /**
       * Return the reversed ip6.arpa form of the address
       * @param {Object} options
       * @param {boolean} options.omitSuffix - omit the "ip6.arpa" suffix
       * @returns {String}
       */
      reverseForm(options) {
        if (!options) {
          options = {};
        }
        const characters = Math.floor(this.subnetMask / 4);
        const reversed = this.canonicalForm().replace(/:/g, "").split("").slice(0, characters).reverse().join(".");
        if (characters > 0) {
          if (options.omitSuffix) {
            return reversed;
          }
          return `${reversed}.ip6.arpa.`;
        }
        if (options.omitSuffix) {
          return "";
        }
        return "ip6.arpa.";
      }
      /**
       * Returns the address in correct form, per
       * [RFC 5952](https://datatracker.ietf.org/doc/html/rfc5952): leading zeros
       * stripped, the longest run of zero groups collapsed to `::`, and hex digits
       * lowercased (e.g. `2001:db8::1`). This is the recommended form for display.
       */
      correctForm() {
        let i;
        let groups = [];
        let zeroCounter = 0;
        const zeroes = [];
        for (i = 0; i < this.parsedAddress.length; i++) {
          const value = parseInt(this.parsedAddress[i], 16);
          if (value === 0) {
            zeroCounter++;
          }
          if (value !== 0 && zeroCounter > 0) {
            if (zeroCounter > 1) {
              zeroes.push([i - zeroCounter, i - 1]);
            }
            zeroCounter = 0;
          }
        }
        if (zeroCounter > 1) {
          zeroes.push([this.parsedAddress.length - zeroCounter, this.parsedAddress.length - 1]);
        }
        const zeroLengths = zeroes.map((n) => n[1] - n[0] + 1);
        if (zeroes.length > 0) {
          const index2 = zeroLengths.indexOf(Math.max(...zeroLengths));
          groups = compact(this.parsedAddress, zeroes[index2]);
        } else {
          groups = this.parsedAddress;
        }
        for (i = 0; i < groups.length; i++) {
          if (groups[i] !== "compact") {
            groups[i] = parseInt(groups[i], 16).toString(16);
          }
        }
        let correct = groups.join(":");
        correct = correct.replace(/^compact$/, "::");
        correct = correct.replace(/(^compact)|(compact$)/, ":");
        correct = correct.replace(/compact/, "");
        return correct;
      }
      /**
       * Return a zero-padded base-2 string representation of the address
       * @returns {String}
       * @example
       * var address = new Address6('2001:4860:4001:803::1011');
       * address.binaryZeroPad();
       * // '0010000000000001010010000110000001000000000000010000100000000011
       * //  0000000000000000000000000000000000000000000000000001000000010001'
       */
      binaryZeroPad() {
        if (this._binaryZeroPad === void 0) {
          this._binaryZeroPad = this.bigInt().toString(2).padStart(constants6.BITS, "0");
        }
        return this._binaryZeroPad;
      }
      /**
       * Parses a v4-in-v6 string (e.g. `::ffff:192.168.0.1`) by extracting the
       * trailing IPv4 address into `this.address4` / `this.parsedAddress4` and
       * returning the address with the v4 portion converted to two v6 groups.
       * Used internally by `parse()`.
       */
      // TODO: Improve the semantics of this helper function
      parse4in6(address) {
        if (address.indexOf(".") === -1) {
          return address;
        }
        const groups = address.split(":");
        const lastGroup = groups.slice(-1)[0];
        const v4Octets = lastGroup.split(".");
        if (v4Octets.length === constants4.GROUPS && v4Octets.every((octet) => /^\d{1,3}$/.test(octet))) {
          if (v4Octets.some((octet) => /^0\d/.test(octet))) {
            const highlighted = v4Octets.map(spanLeadingZeroes4).join(".");
            const prefix = groups.slice(0, -1).map(helpers.escapeHtml).join(":");
            const separator = groups.length > 1 ? ":" : "";
            throw new address_error_1.AddressError("IPv4 addresses can't have leading zeroes.", `${prefix}${separator}${highlighted}`);
          }
        }
        const address4 = lastGroup.match(constants4.RE_ADDRESS);
        if (address4) {
          this.parsedAddress4 = address4[0];
          const v4Suffix = this.subnetMask >= 96 ? `/${this.subnetMask - 96}` : "";
          this.address4 = new ipv4_1.Address4(`${this.parsedAddress4}${v4Suffix}`);
          this.v4 = true;
          groups[groups.length - 1] = this.address4.toGroup6();
          address = groups.join(":");
        }
        return address;
      }
      /**
       * Parses an IPv6 address string into its 8 hexadecimal groups (expanding
       * any `::` elision and any trailing v4-in-v6 portion) and stores the result
       * on `this.parsedAddress`. Called automatically by the constructor; you
       * typically don't need to call it directly. Throws `AddressError` if the
       * input is malformed.
       */
      // TODO: Make private?
      parse(address) {
        address = this.parse4in6(address);
        const badCharacters = address.match(constants6.RE_BAD_CHARACTERS);
        if (badCharacters) {
          throw new address_error_1.AddressError(`Bad character${badCharacters.length > 1 ? "s" : ""} detected in address: ${badCharacters.join("")}`, address.replace(constants6.RE_BAD_CHARACTERS, (character) => `<span class="parse-error">${helpers.escapeHtml(character)}</span>`));
        }
        const badAddress = address.match(constants6.RE_BAD_ADDRESS);
        if (badAddress) {
          throw new address_error_1.AddressError(`Address failed regex: ${badAddress.join("")}`, address.replace(constants6.RE_BAD_ADDRESS, '<span class="parse-error">$1</span>'));
        }
        let groups = [];
        const halves = address.split("::");
        if (halves.length === 2) {
          let first = halves[0].split(":");
          let last = halves[1].split(":");
          if (first.length === 1 && first[0] === "") {
            first = [];
          }
          if (last.length === 1 && last[0] === "") {
            last = [];
          }
          const remaining = this.groups - (first.length + last.length);
          if (!remaining) {
            throw new address_error_1.AddressError("Error parsing groups");
          }
          this.elidedGroups = remaining;
          this.elisionBegin = first.length;
          this.elisionEnd = first.length + this.elidedGroups;
          groups = groups.concat(first);
          for (let i = 0; i < remaining; i++) {
            groups.push("0");
          }
          groups = groups.concat(last);
        } else if (halves.length === 1) {
          groups = address.split(":");
          this.elidedGroups = 0;
        } else {
          throw new address_error_1.AddressError("Too many :: groups found");
        }
        groups = groups.map((group) => parseInt(group, 16).toString(16));
        if (groups.length !== this.groups) {
          throw new address_error_1.AddressError("Incorrect number of groups found");
        }
        return groups;
      }
      /**
       * Returns the canonical (fully expanded) form of the address: all 8 groups,
       * each padded to 4 hex digits, with no `::` collapsing
       * (e.g. `2001:0db8:0000:0000:0000:0000:0000:0001`). Useful for sorting and
       * byte-exact comparison.
       */
      canonicalForm() {
        return this.parsedAddress.map(paddedHex).join(":");
      }
      /**
       * Return the decimal form of the address
       * @returns {String}
       */
      decimal() {
        return this.parsedAddress.map((n) => parseInt(n, 16).toString(10).padStart(5, "0")).join(":");
      }
      /**
       * Return the address as a BigInt
       * @returns {bigint}
       */
      bigInt() {
        return BigInt(`0x${this.parsedAddress.map(paddedHex).join("")}`);
      }
      /**
       * Return the last two groups of this address as an IPv4 address string.
       * If this address carries a CIDR prefix that covers the trailing 32 bits
       * (i.e. `subnetMask >= 96`), the resulting `Address4` inherits the
       * corresponding v4 prefix (`subnetMask - 96`); otherwise it defaults to
       * `/32`.
       * @returns {Address4}
       * @example
       * var address = new Address6('2001:4860:4001::1825:bf11');
       * address.to4().correctForm(); // '24.37.191.17'
       */
      to4() {
        const binary2 = this.binaryZeroPad().split("");
        const hex = BigInt(`0b${binary2.slice(96, 128).join("")}`).toString(16).padStart(8, "0");
        if (this.subnetMask >= 96) {
          const v4Mask = this.subnetMask - 96;
          const groups = [];
          for (let i = 0; i < 8; i += 2) {
            groups.push(parseInt(hex.slice(i, i + 2), 16));
          }
          return new ipv4_1.Address4(`${groups.join(".")}/${v4Mask}`);
        }
        return ipv4_1.Address4.fromHex(hex);
      }
      /**
       * Return the v4-in-v6 form of the address
       * @returns {String}
       */
      to4in6() {
        const address4 = this.to4();
        const address6 = new _Address6(this.parsedAddress.slice(0, 6).join(":"), 6);
        const correct = address6.correctForm();
        let infix = "";
        if (!/:$/.test(correct)) {
          infix = ":";
        }
        return correct + infix + address4.correctForm();
      }
      /**
       * Decodes the Teredo tunneling fields embedded in this address. Returns the
       * Teredo prefix, server IPv4, client IPv4, raw flag bits, cone-NAT flag,
       * UDP port, and Microsoft-format flag breakdown (reserved, universal/local,
       * group/individual, nonce). Only meaningful for addresses in `2001::/32`.
       */
      inspectTeredo() {
        const prefix = this.getBitsBase16(0, 32);
        const bitsForUdpPort = this.getBits(80, 96);
        const udpPort = (bitsForUdpPort ^ BigInt("0xffff")).toString();
        const server4 = ipv4_1.Address4.fromHex(this.getBitsBase16(32, 64));
        const bitsForClient4 = this.getBits(96, 128);
        const client4 = ipv4_1.Address4.fromHex((bitsForClient4 ^ BigInt("0xffffffff")).toString(16).padStart(8, "0"));
        const flagsBase2 = this.getBitsBase2(64, 80);
        const coneNat = (0, common_1.testBit)(flagsBase2, 15);
        const reserved = (0, common_1.testBit)(flagsBase2, 14);
        const groupIndividual = (0, common_1.testBit)(flagsBase2, 8);
        const universalLocal = (0, common_1.testBit)(flagsBase2, 9);
        const nonce = BigInt(`0b${flagsBase2.slice(2, 6) + flagsBase2.slice(8, 16)}`).toString(10);
        return {
          prefix: `${prefix.slice(0, 4)}:${prefix.slice(4, 8)}`,
          server4: server4.address,
          client4: client4.address,
          flags: flagsBase2,
          coneNat,
          microsoft: {
            reserved,
            universalLocal,
            groupIndividual,
            nonce
          },
          udpPort
        };
      }
      /**
       * Decodes the 6to4 tunneling fields embedded in this address. Returns the
       * 6to4 prefix and the embedded IPv4 gateway address. Only meaningful for
       * addresses in `2002::/16`.
       */
      inspect6to4() {
        const prefix = this.getBitsBase16(0, 16);
        const gateway = ipv4_1.Address4.fromHex(this.getBitsBase16(16, 48));
        return {
          prefix: prefix.slice(0, 4),
          gateway: gateway.address
        };
      }
      /**
       * Return a v6 6to4 address from a v6 v4inv6 address
       * @returns {Address6}
       */
      to6to4() {
        if (!this.is4()) {
          return null;
        }
        const addr6to4 = [
          "2002",
          this.getBitsBase16(96, 112),
          this.getBitsBase16(112, 128),
          "",
          "/16"
        ].join(":");
        return new _Address6(addr6to4);
      }
      /**
       * Embed an IPv4 address into a NAT64 IPv6 address using the encoding
       * defined by [RFC 6052](https://datatracker.ietf.org/doc/html/rfc6052).
       * The default prefix is the well-known prefix `64:ff9b::/96`. The prefix
       * length must be one of 32, 40, 48, 56, 64, or 96; for prefixes shorter
       * than /64 the IPv4 octets are split around the reserved bits 64–71.
       * @example
       * Address6.fromAddress4Nat64('192.0.2.33').correctForm(); // '64:ff9b::c000:221'
       * Address6.fromAddress4Nat64('192.0.2.33', '2001:db8::/32').correctForm(); // '2001:db8:c000:221::'
       */
      static fromAddress4Nat64(address, prefix = "64:ff9b::/96") {
        const v4 = new ipv4_1.Address4(address);
        const prefix6 = new _Address6(prefix);
        const pl = prefix6.subnetMask;
        if (pl !== 32 && pl !== 40 && pl !== 48 && pl !== 56 && pl !== 64 && pl !== 96) {
          throw new address_error_1.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96");
        }
        const prefixBits = prefix6.binaryZeroPad();
        const v4Bits = v4.binaryZeroPad();
        let bits;
        if (pl === 96) {
          bits = prefixBits.slice(0, 96) + v4Bits;
        } else {
          const beforeU = 64 - pl;
          bits = [
            prefixBits.slice(0, pl),
            v4Bits.slice(0, beforeU),
            // Bits 64 to 71 are the reserved u octet and are always zero.
            "00000000",
            v4Bits.slice(beforeU),
            "0".repeat(128 - 72 - (32 - beforeU))
          ].join("");
        }
        const hex = BigInt(`0b${bits}`).toString(16).padStart(32, "0");
        const groups = [];
        for (let i = 0; i < 8; i++) {
          groups.push(hex.slice(i * 4, (i + 1) * 4));
        }
        return new _Address6(groups.join(":"));
      }
      /**
       * Extract the embedded IPv4 address from a NAT64 IPv6 address using the
       * encoding defined by [RFC 6052](https://datatracker.ietf.org/doc/html/rfc6052).
       * The default prefix is the well-known prefix `64:ff9b::/96`. Returns
       * `null` if this address is not contained within the given prefix.
       * @example
       * new Address6('64:ff9b::c000:221').toAddress4Nat64()!.correctForm(); // '192.0.2.33'
       */
      toAddress4Nat64(prefix = "64:ff9b::/96") {
        const prefix6 = new _Address6(prefix);
        const pl = prefix6.subnetMask;
        if (pl !== 32 && pl !== 40 && pl !== 48 && pl !== 56 && pl !== 64 && pl !== 96) {
          throw new address_error_1.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96");
        }
        if (!this.isHostInSubnet(prefix6)) {
          return null;
        }
        const bits = this.binaryZeroPad();
        let v4Bits;
        if (pl === 96) {
          v4Bits = bits.slice(96, 128);
        } else {
          const beforeU = 64 - pl;
          v4Bits = bits.slice(pl, pl + beforeU) + bits.slice(72, 72 + (32 - beforeU));
        }
        const octets = [];
        for (let i = 0; i < 4; i++) {
          octets.push(parseInt(v4Bits.slice(i * 8, (i + 1) * 8), 2).toString());
        }
        return new ipv4_1.Address4(octets.join("."));
      }
      /**
       * Return a byte array.
       *
       * To get a Node.js `Buffer`, wrap the result: `Buffer.from(address.toByteArray())`.
       * @returns {Array}
       */
      toByteArray() {
        const value = this.bigInt().toString(16).padStart(constants6.BITS / 4, "0");
        const bytes = [];
        for (let i = 0, length = value.length; i < length; i += 2) {
          bytes.push(parseInt(value.substring(i, i + 2), 16));
        }
        return bytes;
      }
      /**
       * Return an unsigned byte array.
       *
       * To get a Node.js `Buffer`, wrap the result: `Buffer.from(address.toUnsignedByteArray())`.
       * @returns {Array}
       */
      toUnsignedByteArray() {
        return this.toByteArray().map(unsignByte);
      }
      /**
       * Convert a byte array to an Address6 object.
       *
       * Accepts unsigned bytes (0 to 255) or signed bytes (-128 to 127, as an
       * `Int8Array` or a Java `byte[]` holds them), folding signed values to their
       * unsigned equivalent. Throws `AddressError` unless given exactly 16
       * integers from -128 to 255.
       *
       * To convert from a Node.js `Buffer`, spread it: `Address6.fromByteArray([...buf])`.
       * @returns {Address6}
       */
      static fromByteArray(bytes) {
        common2.assertByteArray(bytes, 16, "IPv6", -128);
        return this.fromUnsignedByteArray(bytes.map(unsignByte));
      }
      /**
       * Convert an unsigned byte array to an Address6 object.
       *
       * Throws `AddressError` unless given exactly 16 integers from 0 to 255.
       *
       * To convert from a Node.js `Buffer`, spread it: `Address6.fromUnsignedByteArray([...buf])`.
       * @returns {Address6}
       */
      static fromUnsignedByteArray(bytes) {
        common2.assertByteArray(bytes, 16, "IPv6", 0);
        const BYTE_MAX = BigInt("256");
        let result = BigInt("0");
        let multiplier = BigInt("1");
        for (let i = bytes.length - 1; i >= 0; i--) {
          result += multiplier * BigInt(bytes[i].toString(10));
          multiplier *= BYTE_MAX;
        }
        return _Address6.fromBigInt(result);
      }
      /**
       * Returns true if the address is in the canonical form, false otherwise
       * @returns {boolean}
       */
      isCanonical() {
        return this.addressMinusSuffix === this.canonicalForm();
      }
      /**
       * Returns true if the address is a link-local unicast address in `fe80::/10`
       * ([RFC 4291 §2.4](https://datatracker.ietf.org/doc/html/rfc4291#section-2.4))
       * or an IPv4-mapped / NAT64 address whose embedded IPv4 address is link-local
       * (`169.254.0.0/16`, e.g. `::ffff:169.254.169.254`), false otherwise.
       * @returns {boolean}
       */
      isLinkLocal() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isLinkLocal();
        }
        return this.isHostInSubnet(LINK_LOCAL_SUBNET);
      }
      /**
       * Returns true if the address is a multicast address, false otherwise
       * @returns {boolean}
       */
      isMulticast() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isMulticast();
        }
        const type2 = this.getType();
        return type2 === "Multicast" || type2.startsWith("Multicast ");
      }
      /**
       * Returns true if the address was written in v4-in-v6 dotted-quad notation
       * (e.g. `::ffff:127.0.0.1`), false otherwise. This is a notation-level flag
       * and does not reflect whether the address bits lie in the IPv4-mapped
       * (`::ffff:0:0/96`) subnet — for that, see {@link isMapped4}.
       * @returns {boolean}
       */
      is4() {
        return this.v4;
      }
      /**
       * Returns true if the address is an IPv4-mapped IPv6 address in
       * `::ffff:0:0/96` ([RFC 4291 §2.5.5.2](https://datatracker.ietf.org/doc/html/rfc4291#section-2.5.5.2)),
       * false otherwise. Unlike {@link is4}, this checks the underlying address
       * bits rather than the textual notation, so `::ffff:127.0.0.1` and
       * `::ffff:7f00:1` both return true.
       * @returns {boolean}
       */
      isMapped4() {
        return this.isHostInSubnet(IPV4_MAPPED_SUBNET);
      }
      /**
       * If this address embeds a routable IPv4 address — i.e. it is IPv4-mapped
       * (`::ffff:0:0/96`) or sits in the NAT64 well-known prefix (`64:ff9b::/96`,
       * [RFC 6052](https://datatracker.ietf.org/doc/html/rfc6052)) — return that
       * embedded address as an {@link Address4}; otherwise return null.
       *
       * The special-property checks (`isLoopback`, `isLinkLocal`, `isMulticast`,
       * `isUnspecified`, `isPrivate`, `isCGNAT`, `isBroadcast`, `isDocumentation`,
       * `isBenchmarking`, `isGlobal`) call this first and
       * delegate to the embedded {@link Address4} when present, so a literal such as
       * `::ffff:127.0.0.1` is classified by what it actually reaches (loopback)
       * rather than by its IPv6 wrapper (which `getType()` reports as IPv4-mapped).
       * This matters wherever the checks back a trust-boundary decision (e.g. an
       * SSRF allow/deny filter): without normalization, `::ffff:10.0.0.1`,
       * `::ffff:169.254.169.254`, `64:ff9b::7f00:1`, etc. would all read as
       * non-internal.
       * @returns {Address4 | null}
       */
      embeddedIPv4() {
        if (this.isMapped4() || this.isHostInSubnet(NAT64_WELL_KNOWN_SUBNET)) {
          return this.to4();
        }
        return null;
      }
      /**
       * Returns true if the address is a Teredo address, false otherwise
       * @returns {boolean}
       */
      isTeredo() {
        return this.isHostInSubnet(TEREDO_SUBNET);
      }
      /**
       * Returns true if the address is a 6to4 address, false otherwise
       * @returns {boolean}
       */
      is6to4() {
        return this.isHostInSubnet(SIX_TO_FOUR_SUBNET);
      }
      /**
       * Returns true if the address is a loopback address, false otherwise
       * @returns {boolean}
       */
      isLoopback() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isLoopback();
        }
        return this.getType() === "Loopback";
      }
      /**
       * Returns true if the address is a Unique Local Address in `fc00::/7` ([RFC 4193](https://datatracker.ietf.org/doc/html/rfc4193)). ULAs are the IPv6 equivalent of IPv4 [RFC 1918](https://datatracker.ietf.org/doc/html/rfc1918) private addresses.
       * @returns {boolean}
       */
      isULA() {
        return this.isHostInSubnet(ULA_SUBNET);
      }
      /**
       * Returns true if the address is private, i.e. a Unique Local Address in
       * `fc00::/7` ([RFC 4193](https://datatracker.ietf.org/doc/html/rfc4193)), an
       * address in the NAT64 local-use range `64:ff9b:1::/48`
       * ([RFC 8215](https://datatracker.ietf.org/doc/html/rfc8215)), or an
       * IPv4-mapped / NAT64 well-known address whose embedded IPv4 address is in
       * one of the [RFC 1918](https://datatracker.ietf.org/doc/html/rfc1918)
       * private ranges (e.g. `::ffff:10.0.0.1`). This is the IPv6 counterpart to
       * {@link Address4.isPrivate}; use it instead of {@link isULA} when you need to
       * catch mapped RFC 1918 addresses as well as native ULAs.
       *
       * The local-use NAT64 range is reported private as a whole rather than by
       * its embedded IPv4 address: an operator may carve a prefix of any RFC 6052
       * length out of `64:ff9b:1::/48`, so the same bits decode to different IPv4
       * addresses under different deployments and no single decoding is correct.
       * Use {@link toAddress4Nat64} with the deployment's prefix to decode one.
       * @returns {boolean}
       */
      isPrivate() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isPrivate();
        }
        return this.isULA() || this.isHostInSubnet(NAT64_LOCAL_USE_SUBNET);
      }
      /**
       * Returns true if the address is an IPv4-mapped / NAT64 address whose embedded
       * IPv4 address is in the carrier-grade NAT range `100.64.0.0/10`
       * ([RFC 6598](https://datatracker.ietf.org/doc/html/rfc6598)), false
       * otherwise. There is no native IPv6 CGNAT range, so this only ever returns
       * true for an embedded IPv4 address (e.g. `::ffff:100.64.0.1`).
       * @returns {boolean}
       */
      isCGNAT() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isCGNAT();
        }
        return false;
      }
      /**
       * Returns true if the address is an IPv4-mapped / NAT64 address whose embedded
       * IPv4 address is the limited broadcast address `255.255.255.255`
       * ([RFC 919](https://datatracker.ietf.org/doc/html/rfc919)), false otherwise.
       * There is no IPv6 broadcast, so this only ever returns true for an embedded
       * IPv4 address (e.g. `::ffff:255.255.255.255`).
       * @returns {boolean}
       */
      isBroadcast() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isBroadcast();
        }
        return false;
      }
      /**
       * Returns true if the address is the unspecified address `::`.
       * @returns {boolean}
       */
      isUnspecified() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isUnspecified();
        }
        return this.getType() === "Unspecified";
      }
      /**
       * Returns true for the IPv6 documentation prefixes `2001:db8::/32`
       * ([RFC 3849](https://datatracker.ietf.org/doc/html/rfc3849)) and `3fff::/20`
       * ([RFC 9637](https://datatracker.ietf.org/doc/html/rfc9637)). IPv4-mapped
       * and NAT64 well-known addresses are checked against the IPv4 TEST-NET ranges.
       * @returns {boolean}
       */
      isDocumentation() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isDocumentation();
        }
        return DOCUMENTATION_SUBNETS.some((subnet) => this.isHostInSubnet(subnet));
      }
      /**
       * Returns true if the address is in the benchmarking range `2001:2::/48`
       * ([RFC 5180](https://datatracker.ietf.org/doc/html/rfc5180)) or is an
       * IPv4-mapped / NAT64 address whose embedded IPv4 address is in
       * `198.18.0.0/15`, false otherwise.
       * @returns {boolean}
       */
      isBenchmarking() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isBenchmarking();
        }
        return this.isHostInSubnet(BENCHMARKING_SUBNET);
      }
      /**
       * Returns true if the address is globally reachable: inside the global
       * unicast allocation `2000::/3` (the only range the [IANA IPv6 Address Space
       * Registry](https://www.iana.org/assignments/ipv6-address-space/) assigns
       * for global unicast; everything else is reserved, ULA, link-local, or
       * multicast) and not in any block the [IANA IPv6 Special-Purpose Address Registry](https://www.iana.org/assignments/iana-ipv6-special-registry/)
       * marks as not globally reachable. An IPv4-mapped or NAT64 well-known
       * address answers for its embedded IPv4 address, so `::ffff:10.0.0.1` and
       * `64:ff9b::7f00:1` are not global. Teredo (`2001::/32`) and 6to4
       * (`2002::/16`) are not global either: the registry lists them as N/A and a
       * packet to one needs a relay.
       *
       * This covers everything the individual classifiers name and the blocks they
       * do not: the discard-only prefix `100::/64`, the IETF protocol assignments
       * in `2001::/23`, the deprecated site-local `fec0::/10` and IPv4-compatible
       * `::/96` ranges, and unallocated space such as `4000::/3`. It is the single
       * predicate to use where a request must not reach an internal or
       * special-purpose destination; see SECURITY.md.
       * @returns {boolean}
       */
      isGlobal() {
        const embedded = this.embeddedIPv4();
        if (embedded) {
          return embedded.isGlobal();
        }
        return this.isHostInSubnet(GLOBAL_UNICAST_SUBNET) && common2.isGloballyReachable.call(this, SPECIAL_PURPOSE_V6);
      }
      // #endregion
      // #region HTML
      /**
       * Returns the address as an HTTP URL with the host bracketed, e.g.
       * `http://[2001:db8::1]/`. If `optionalPort` is provided it is appended,
       * e.g. `http://[2001:db8::1]:8080/`. Throws `AddressError` unless the
       * supplied port is an integer from 0 to 65535 or a string of ASCII decimal
       * digits representing a value in that range.
       */
      href(optionalPort) {
        let suffix = "";
        if (optionalPort !== void 0) {
          const port = typeof optionalPort === "number" ? String(optionalPort) : optionalPort;
          if (typeof port !== "string" || !/^[0-9]+$/.test(port) || Number(port) > 65535) {
            throw new address_error_1.AddressError("Port must be a decimal integer from 0 to 65535.");
          }
          suffix = `:${port}`;
        }
        return `http://[${this.correctForm()}]${suffix}/`;
      }
      /**
       * Returns an HTML `<a>` element whose `href` encodes the address in a URL
       * hash fragment (default prefix `/#address=`). Useful for linking between
       * pages of an address-inspector UI.
       * @param options.className - CSS class for the rendered `<a>` element
       * @param options.prefix - hash prefix prepended to the address (default `/#address=`)
       * @param options.v4 - when true, render the address in v4-in-v6 form
       */
      link(options) {
        if (!options) {
          options = {};
        }
        if (options.className === void 0) {
          options.className = "";
        }
        if (options.prefix === void 0) {
          options.prefix = "/#address=";
        }
        if (options.v4 === void 0) {
          options.v4 = false;
        }
        let formFunction = this.correctForm;
        if (options.v4) {
          formFunction = this.to4in6;
        }
        const form = formFunction.call(this);
        const safeHref = helpers.escapeHtml(`${options.prefix}${form}`);
        const safeForm = helpers.escapeHtml(form);
        if (options.className) {
          const safeClass = helpers.escapeHtml(options.className);
          return `<a href="${safeHref}" class="${safeClass}">${safeForm}</a>`;
        }
        return `<a href="${safeHref}">${safeForm}</a>`;
      }
      /**
       * Groups an address.
       *
       * Returns an HTML fragment: each group is wrapped in a `<span>` carrying
       * the group classes an address-inspector UI hovers on. The address content
       * is HTML-escaped; anything you concatenate around it is your
       * responsibility.
       * @returns {String}
       */
      group() {
        if (this.elidedGroups === 0) {
          return helpers.simpleGroup(this.addressMinusSuffix).join(":");
        }
        assert(typeof this.elidedGroups === "number");
        assert(typeof this.elisionBegin === "number");
        const output = [];
        const [left, right] = this.addressMinusSuffix.split("::");
        if (left.length) {
          output.push(...helpers.simpleGroup(left));
        } else {
          output.push("");
        }
        const classes = ["hover-group"];
        for (let i = this.elisionBegin; i < this.elisionBegin + this.elidedGroups; i++) {
          classes.push(`group-${i}`);
        }
        output.push(`<span class="${classes.join(" ")}"></span>`);
        if (right.length) {
          output.push(...helpers.simpleGroup(right, this.elisionEnd));
        } else {
          output.push("");
        }
        if (this.is4()) {
          assert(this.address4 instanceof ipv4_1.Address4);
          output.pop();
          output.push(this.address4.groupForV6());
        }
        return output.join(":");
      }
      // #endregion
      // #region Regular expressions
      /**
       * Generate a regular expression string that can be used to find or validate
       * all variations of this address
       * @param {boolean} substringSearch
       * @returns {string}
       */
      regularExpressionString(substringSearch = false) {
        let output = [];
        const address6 = new _Address6(this.correctForm());
        if (address6.elidedGroups === 0) {
          output.push((0, regular_expressions_1.simpleRegularExpression)(address6.parsedAddress));
        } else if (address6.elidedGroups === constants6.GROUPS) {
          output.push((0, regular_expressions_1.possibleElisions)(constants6.GROUPS));
        } else {
          const halves = address6.address.split("::");
          if (halves[0].length) {
            output.push((0, regular_expressions_1.simpleRegularExpression)(halves[0].split(":")));
          }
          assert(typeof address6.elidedGroups === "number");
          output.push((0, regular_expressions_1.possibleElisions)(address6.elidedGroups, halves[0].length !== 0, halves[1].length !== 0));
          if (halves[1].length) {
            output.push((0, regular_expressions_1.simpleRegularExpression)(halves[1].split(":")));
          }
          output = [output.join(":")];
        }
        if (!substringSearch) {
          output = [
            "(?=^|",
            regular_expressions_1.ADDRESS_BOUNDARY,
            "|[^\\w\\:])(",
            ...output,
            ")(?=[^\\w\\:]|",
            regular_expressions_1.ADDRESS_BOUNDARY,
            "|$)"
          ];
        }
        return output.join("");
      }
      /**
       * Generate a regular expression that can be used to find or validate all
       * variations of this address.
       * @param {boolean} substringSearch
       * @returns {RegExp}
       */
      regularExpression(substringSearch = false) {
        return new RegExp(this.regularExpressionString(substringSearch), "i");
      }
    };
    exports.Address6 = Address6;
    var TYPE_SUBNETS = Object.keys(constants6.TYPES).map((subnet) => [
      new Address6(subnet),
      constants6.TYPES[subnet]
    ]);
    var TEREDO_SUBNET = new Address6("2001::/32");
    var SIX_TO_FOUR_SUBNET = new Address6("2002::/16");
    var ULA_SUBNET = new Address6("fc00::/7");
    var LINK_LOCAL_SUBNET = new Address6("fe80::/10");
    var DOCUMENTATION_SUBNETS = [new Address6("2001:db8::/32"), new Address6("3fff::/20")];
    var BENCHMARKING_SUBNET = new Address6("2001:2::/48");
    var GLOBAL_UNICAST_SUBNET = new Address6("2000::/3");
    var SPECIAL_PURPOSE_V6 = constants6.SPECIAL_PURPOSE.map(([cidr, , reachable]) => ({
      subnet: new Address6(cidr),
      reachable
    }));
    var IPV4_MAPPED_SUBNET = new Address6("::ffff:0:0/96");
    var NAT64_WELL_KNOWN_SUBNET = new Address6("64:ff9b::/96");
    var NAT64_LOCAL_USE_SUBNET = new Address6("64:ff9b:1::/48");
  }
});

// node_modules/ip-address/dist/ip-address.js
var require_ip_address = __commonJS({
  "node_modules/ip-address/dist/ip-address.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.v6 = exports.AddressError = exports.Address6 = exports.Address4 = void 0;
    var ipv4_1 = require_ipv4();
    Object.defineProperty(exports, "Address4", { enumerable: true, get: function() {
      return ipv4_1.Address4;
    } });
    var ipv6_1 = require_ipv6();
    Object.defineProperty(exports, "Address6", { enumerable: true, get: function() {
      return ipv6_1.Address6;
    } });
    var address_error_1 = require_address_error();
    Object.defineProperty(exports, "AddressError", { enumerable: true, get: function() {
      return address_error_1.AddressError;
    } });
    var helpers = __importStar(require_helpers());
    exports.v6 = { helpers };
  }
});

// node_modules/socks/build/common/helpers.js
var require_helpers2 = __commonJS({
  "node_modules/socks/build/common/helpers.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.validateSocksClientOptions = validateSocksClientOptions;
    exports.validateSocksClientChainOptions = validateSocksClientChainOptions;
    exports.ipv4ToInt32 = ipv4ToInt32;
    exports.int32ToIpv4 = int32ToIpv4;
    exports.ipToBuffer = ipToBuffer;
    var util_1 = require_util();
    var constants_1 = require_constants();
    var stream = __require("stream");
    var ip_address_1 = require_ip_address();
    var net2 = __require("net");
    function validateSocksClientOptions(options, acceptedCommands = ["connect", "bind", "associate"]) {
      if (!constants_1.SocksCommand[options.command]) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommand, options);
      }
      if (acceptedCommands.indexOf(options.command) === -1) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommandForOperation, options);
      }
      if (!isValidSocksRemoteHost(options.destination)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsDestination, options);
      }
      if (!isValidSocksProxy(options.proxy)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsProxy, options);
      }
      validateCustomProxyAuth(options.proxy, options);
      if (options.timeout && !isValidTimeoutValue(options.timeout)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsTimeout, options);
      }
      if (options.existing_socket && !(options.existing_socket instanceof stream.Duplex)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsExistingSocket, options);
      }
    }
    function validateSocksClientChainOptions(options) {
      if (options.command !== "connect") {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommandChain, options);
      }
      if (!isValidSocksRemoteHost(options.destination)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsDestination, options);
      }
      if (!(options.proxies && Array.isArray(options.proxies) && options.proxies.length >= 2)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsProxiesLength, options);
      }
      options.proxies.forEach((proxy) => {
        if (!isValidSocksProxy(proxy)) {
          throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsProxy, options);
        }
        validateCustomProxyAuth(proxy, options);
      });
      if (options.timeout && !isValidTimeoutValue(options.timeout)) {
        throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsTimeout, options);
      }
    }
    function validateCustomProxyAuth(proxy, options) {
      if (proxy.custom_auth_method !== void 0) {
        if (proxy.custom_auth_method < constants_1.SOCKS5_CUSTOM_AUTH_START || proxy.custom_auth_method > constants_1.SOCKS5_CUSTOM_AUTH_END) {
          throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthRange, options);
        }
        if (proxy.custom_auth_request_handler === void 0 || typeof proxy.custom_auth_request_handler !== "function") {
          throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions, options);
        }
        if (proxy.custom_auth_response_size === void 0) {
          throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions, options);
        }
        if (proxy.custom_auth_response_handler === void 0 || typeof proxy.custom_auth_response_handler !== "function") {
          throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions, options);
        }
      }
    }
    function isValidSocksRemoteHost(remoteHost) {
      return remoteHost && typeof remoteHost.host === "string" && Buffer.byteLength(remoteHost.host) < 256 && typeof remoteHost.port === "number" && remoteHost.port >= 0 && remoteHost.port <= 65535;
    }
    function isValidSocksProxy(proxy) {
      return proxy && (typeof proxy.host === "string" || typeof proxy.ipaddress === "string") && typeof proxy.port === "number" && proxy.port >= 0 && proxy.port <= 65535 && (proxy.type === 4 || proxy.type === 5);
    }
    function isValidTimeoutValue(value) {
      return typeof value === "number" && value > 0;
    }
    function ipv4ToInt32(ip) {
      const address = new ip_address_1.Address4(ip);
      return address.toArray().reduce((acc, part) => (acc << 8) + part, 0) >>> 0;
    }
    function int32ToIpv4(int32) {
      const octet1 = int32 >>> 24 & 255;
      const octet2 = int32 >>> 16 & 255;
      const octet3 = int32 >>> 8 & 255;
      const octet4 = int32 & 255;
      return [octet1, octet2, octet3, octet4].join(".");
    }
    function ipToBuffer(ip) {
      if (net2.isIPv4(ip)) {
        const address = new ip_address_1.Address4(ip);
        return Buffer.from(address.toArray());
      } else if (net2.isIPv6(ip)) {
        const address = new ip_address_1.Address6(ip);
        return Buffer.from(address.canonicalForm().split(":").map((segment) => segment.padStart(4, "0")).join(""), "hex");
      } else {
        throw new Error("Invalid IP address format");
      }
    }
  }
});

// node_modules/socks/build/common/receivebuffer.js
var require_receivebuffer = __commonJS({
  "node_modules/socks/build/common/receivebuffer.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.ReceiveBuffer = void 0;
    var ReceiveBuffer = class {
      constructor(size = 4096) {
        this.buffer = Buffer.allocUnsafe(size);
        this.offset = 0;
        this.originalSize = size;
      }
      get length() {
        return this.offset;
      }
      append(data) {
        if (!Buffer.isBuffer(data)) {
          throw new Error("Attempted to append a non-buffer instance to ReceiveBuffer.");
        }
        if (this.offset + data.length >= this.buffer.length) {
          const tmp = this.buffer;
          this.buffer = Buffer.allocUnsafe(Math.max(this.buffer.length + this.originalSize, this.buffer.length + data.length));
          tmp.copy(this.buffer);
        }
        data.copy(this.buffer, this.offset);
        return this.offset += data.length;
      }
      peek(length) {
        if (length > this.offset) {
          throw new Error("Attempted to read beyond the bounds of the managed internal data.");
        }
        return this.buffer.slice(0, length);
      }
      get(length) {
        if (length > this.offset) {
          throw new Error("Attempted to read beyond the bounds of the managed internal data.");
        }
        const value = Buffer.allocUnsafe(length);
        this.buffer.slice(0, length).copy(value);
        this.buffer.copyWithin(0, length, length + this.offset - length);
        this.offset -= length;
        return value;
      }
    };
    exports.ReceiveBuffer = ReceiveBuffer;
  }
});

// node_modules/socks/build/client/socksclient.js
var require_socksclient = __commonJS({
  "node_modules/socks/build/client/socksclient.js"(exports) {
    "use strict";
    var __awaiter = exports && exports.__awaiter || function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve) {
          resolve(value);
        });
      }
      return new (P || (P = Promise))(function(resolve, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e2) {
            reject(e2);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e2) {
            reject(e2);
          }
        }
        function step(result) {
          result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SocksClientError = exports.SocksClient = void 0;
    var events_1 = __require("events");
    var net2 = __require("net");
    var smart_buffer_1 = require_smartbuffer();
    var constants_1 = require_constants();
    var helpers_1 = require_helpers2();
    var receivebuffer_1 = require_receivebuffer();
    var util_1 = require_util();
    Object.defineProperty(exports, "SocksClientError", { enumerable: true, get: function() {
      return util_1.SocksClientError;
    } });
    var ip_address_1 = require_ip_address();
    var SocksClient = class _SocksClient extends events_1.EventEmitter {
      constructor(options) {
        super();
        this.options = Object.assign({}, options);
        (0, helpers_1.validateSocksClientOptions)(options);
        this.setState(constants_1.SocksClientState.Created);
      }
      /**
       * Creates a new SOCKS connection.
       *
       * Note: Supports callbacks and promises. Only supports the connect command.
       * @param options { SocksClientOptions } Options.
       * @param callback { Function } An optional callback function.
       * @returns { Promise }
       */
      static createConnection(options, callback) {
        return new Promise((resolve, reject) => {
          try {
            (0, helpers_1.validateSocksClientOptions)(options, ["connect"]);
          } catch (err) {
            if (typeof callback === "function") {
              callback(err);
              return resolve(err);
            } else {
              return reject(err);
            }
          }
          const client = new _SocksClient(options);
          client.connect(options.existing_socket);
          client.once("established", (info) => {
            client.removeAllListeners();
            if (typeof callback === "function") {
              callback(null, info);
              resolve(info);
            } else {
              resolve(info);
            }
          });
          client.once("error", (err) => {
            client.removeAllListeners();
            if (typeof callback === "function") {
              callback(err);
              resolve(err);
            } else {
              reject(err);
            }
          });
        });
      }
      /**
       * Creates a new SOCKS connection chain to a destination host through 2 or more SOCKS proxies.
       *
       * Note: Supports callbacks and promises. Only supports the connect method.
       * Note: Implemented via createConnection() factory function.
       * @param options { SocksClientChainOptions } Options
       * @param callback { Function } An optional callback function.
       * @returns { Promise }
       */
      static createConnectionChain(options, callback) {
        return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
          try {
            (0, helpers_1.validateSocksClientChainOptions)(options);
          } catch (err) {
            if (typeof callback === "function") {
              callback(err);
              return resolve(err);
            } else {
              return reject(err);
            }
          }
          if (options.randomizeChain) {
            (0, util_1.shuffleArray)(options.proxies);
          }
          try {
            let sock;
            for (let i = 0; i < options.proxies.length; i++) {
              const nextProxy = options.proxies[i];
              const nextDestination = i === options.proxies.length - 1 ? options.destination : {
                host: options.proxies[i + 1].host || options.proxies[i + 1].ipaddress,
                port: options.proxies[i + 1].port
              };
              const result = yield _SocksClient.createConnection({
                command: "connect",
                proxy: nextProxy,
                destination: nextDestination,
                existing_socket: sock
              });
              sock = sock || result.socket;
            }
            if (typeof callback === "function") {
              callback(null, { socket: sock });
              resolve({ socket: sock });
            } else {
              resolve({ socket: sock });
            }
          } catch (err) {
            if (typeof callback === "function") {
              callback(err);
              resolve(err);
            } else {
              reject(err);
            }
          }
        }));
      }
      /**
       * Creates a SOCKS UDP Frame.
       * @param options
       */
      static createUDPFrame(options) {
        const buff = new smart_buffer_1.SmartBuffer();
        buff.writeUInt16BE(0);
        buff.writeUInt8(options.frameNumber || 0);
        if (net2.isIPv4(options.remoteHost.host)) {
          buff.writeUInt8(constants_1.Socks5HostType.IPv4);
          buff.writeUInt32BE((0, helpers_1.ipv4ToInt32)(options.remoteHost.host));
        } else if (net2.isIPv6(options.remoteHost.host)) {
          buff.writeUInt8(constants_1.Socks5HostType.IPv6);
          buff.writeBuffer((0, helpers_1.ipToBuffer)(options.remoteHost.host));
        } else {
          buff.writeUInt8(constants_1.Socks5HostType.Hostname);
          buff.writeUInt8(Buffer.byteLength(options.remoteHost.host));
          buff.writeString(options.remoteHost.host);
        }
        buff.writeUInt16BE(options.remoteHost.port);
        buff.writeBuffer(options.data);
        return buff.toBuffer();
      }
      /**
       * Parses a SOCKS UDP frame.
       * @param data
       */
      static parseUDPFrame(data) {
        const buff = smart_buffer_1.SmartBuffer.fromBuffer(data);
        buff.readOffset = 2;
        const frameNumber = buff.readUInt8();
        const hostType = buff.readUInt8();
        let remoteHost;
        if (hostType === constants_1.Socks5HostType.IPv4) {
          remoteHost = (0, helpers_1.int32ToIpv4)(buff.readUInt32BE());
        } else if (hostType === constants_1.Socks5HostType.IPv6) {
          remoteHost = ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(16))).canonicalForm();
        } else {
          remoteHost = buff.readString(buff.readUInt8());
        }
        const remotePort = buff.readUInt16BE();
        return {
          frameNumber,
          remoteHost: {
            host: remoteHost,
            port: remotePort
          },
          data: buff.readBuffer()
        };
      }
      /**
       * Internal state setter. If the SocksClient is in an error state, it cannot be changed to a non error state.
       */
      setState(newState) {
        if (this.state !== constants_1.SocksClientState.Error) {
          this.state = newState;
        }
      }
      /**
       * Starts the connection establishment to the proxy and destination.
       * @param existingSocket Connected socket to use instead of creating a new one (internal use).
       */
      connect(existingSocket) {
        this.onDataReceived = (data) => this.onDataReceivedHandler(data);
        this.onClose = () => this.onCloseHandler();
        this.onError = (err) => this.onErrorHandler(err);
        this.onConnect = () => this.onConnectHandler();
        const timer = setTimeout(() => this.onEstablishedTimeout(), this.options.timeout || constants_1.DEFAULT_TIMEOUT);
        if (timer.unref && typeof timer.unref === "function") {
          timer.unref();
        }
        if (existingSocket) {
          this.socket = existingSocket;
        } else {
          this.socket = new net2.Socket();
        }
        this.socket.once("close", this.onClose);
        this.socket.once("error", this.onError);
        this.socket.once("connect", this.onConnect);
        this.socket.on("data", this.onDataReceived);
        this.setState(constants_1.SocksClientState.Connecting);
        this.receiveBuffer = new receivebuffer_1.ReceiveBuffer();
        if (existingSocket) {
          this.socket.emit("connect");
        } else {
          this.socket.connect(this.getSocketOptions());
          if (this.options.set_tcp_nodelay !== void 0 && this.options.set_tcp_nodelay !== null) {
            this.socket.setNoDelay(!!this.options.set_tcp_nodelay);
          }
        }
        this.prependOnceListener("established", (info) => {
          setImmediate(() => {
            if (this.receiveBuffer.length > 0) {
              const excessData = this.receiveBuffer.get(this.receiveBuffer.length);
              info.socket.emit("data", excessData);
            }
            info.socket.resume();
          });
        });
      }
      // Socket options (defaults host/port to options.proxy.host/options.proxy.port)
      getSocketOptions() {
        return Object.assign(Object.assign({}, this.options.socket_options), { host: this.options.proxy.host || this.options.proxy.ipaddress, port: this.options.proxy.port });
      }
      /**
       * Handles internal Socks timeout callback.
       * Note: If the Socks client is not BoundWaitingForConnection or Established, the connection will be closed.
       */
      onEstablishedTimeout() {
        if (this.state !== constants_1.SocksClientState.Established && this.state !== constants_1.SocksClientState.BoundWaitingForConnection) {
          this.closeSocket(constants_1.ERRORS.ProxyConnectionTimedOut);
        }
      }
      /**
       * Handles Socket connect event.
       */
      onConnectHandler() {
        this.setState(constants_1.SocksClientState.Connected);
        if (this.options.proxy.type === 4) {
          this.sendSocks4InitialHandshake();
        } else {
          this.sendSocks5InitialHandshake();
        }
        this.setState(constants_1.SocksClientState.SentInitialHandshake);
      }
      /**
       * Handles Socket data event.
       * @param data
       */
      onDataReceivedHandler(data) {
        this.receiveBuffer.append(data);
        this.processData();
      }
      /**
       * Handles processing of the data we have received.
       */
      processData() {
        while (this.state !== constants_1.SocksClientState.Established && this.state !== constants_1.SocksClientState.Error && this.receiveBuffer.length >= this.nextRequiredPacketBufferSize) {
          if (this.state === constants_1.SocksClientState.SentInitialHandshake) {
            if (this.options.proxy.type === 4) {
              this.handleSocks4FinalHandshakeResponse();
            } else {
              this.handleInitialSocks5HandshakeResponse();
            }
          } else if (this.state === constants_1.SocksClientState.SentAuthentication) {
            this.handleInitialSocks5AuthenticationHandshakeResponse();
          } else if (this.state === constants_1.SocksClientState.SentFinalHandshake) {
            this.handleSocks5FinalHandshakeResponse();
          } else if (this.state === constants_1.SocksClientState.BoundWaitingForConnection) {
            if (this.options.proxy.type === 4) {
              this.handleSocks4IncomingConnectionResponse();
            } else {
              this.handleSocks5IncomingConnectionResponse();
            }
          } else {
            this.closeSocket(constants_1.ERRORS.InternalError);
            break;
          }
        }
      }
      /**
       * Handles Socket close event.
       * @param had_error
       */
      onCloseHandler() {
        this.closeSocket(constants_1.ERRORS.SocketClosed);
      }
      /**
       * Handles Socket error event.
       * @param err
       */
      onErrorHandler(err) {
        this.closeSocket(err.message);
      }
      /**
       * Removes internal event listeners on the underlying Socket.
       */
      removeInternalSocketHandlers() {
        this.socket.pause();
        this.socket.removeListener("data", this.onDataReceived);
        this.socket.removeListener("close", this.onClose);
        this.socket.removeListener("error", this.onError);
        this.socket.removeListener("connect", this.onConnect);
      }
      /**
       * Closes and destroys the underlying Socket. Emits an error event.
       * @param err { String } An error string to include in error event.
       */
      closeSocket(err) {
        if (this.state !== constants_1.SocksClientState.Error) {
          this.setState(constants_1.SocksClientState.Error);
          this.socket.destroy();
          this.removeInternalSocketHandlers();
          this.emit("error", new util_1.SocksClientError(err, this.options));
        }
      }
      /**
       * Sends initial Socks v4 handshake request.
       */
      sendSocks4InitialHandshake() {
        const userId = this.options.proxy.userId || "";
        const buff = new smart_buffer_1.SmartBuffer();
        buff.writeUInt8(4);
        buff.writeUInt8(constants_1.SocksCommand[this.options.command]);
        buff.writeUInt16BE(this.options.destination.port);
        if (net2.isIPv4(this.options.destination.host)) {
          buff.writeBuffer((0, helpers_1.ipToBuffer)(this.options.destination.host));
          buff.writeStringNT(userId);
        } else {
          buff.writeUInt8(0);
          buff.writeUInt8(0);
          buff.writeUInt8(0);
          buff.writeUInt8(1);
          buff.writeStringNT(userId);
          buff.writeStringNT(this.options.destination.host);
        }
        this.nextRequiredPacketBufferSize = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks4Response;
        this.socket.write(buff.toBuffer());
      }
      /**
       * Handles Socks v4 handshake response.
       * @param data
       */
      handleSocks4FinalHandshakeResponse() {
        const data = this.receiveBuffer.get(8);
        if (data[1] !== constants_1.Socks4Response.Granted) {
          this.closeSocket(`${constants_1.ERRORS.Socks4ProxyRejectedConnection} - (${constants_1.Socks4Response[data[1]]})`);
        } else {
          if (constants_1.SocksCommand[this.options.command] === constants_1.SocksCommand.bind) {
            const buff = smart_buffer_1.SmartBuffer.fromBuffer(data);
            buff.readOffset = 2;
            const remoteHost = {
              port: buff.readUInt16BE(),
              host: (0, helpers_1.int32ToIpv4)(buff.readUInt32BE())
            };
            if (remoteHost.host === "0.0.0.0") {
              remoteHost.host = this.options.proxy.ipaddress;
            }
            this.setState(constants_1.SocksClientState.BoundWaitingForConnection);
            this.emit("bound", { remoteHost, socket: this.socket });
          } else {
            this.setState(constants_1.SocksClientState.Established);
            this.removeInternalSocketHandlers();
            this.emit("established", { socket: this.socket });
          }
        }
      }
      /**
       * Handles Socks v4 incoming connection request (BIND)
       * @param data
       */
      handleSocks4IncomingConnectionResponse() {
        const data = this.receiveBuffer.get(8);
        if (data[1] !== constants_1.Socks4Response.Granted) {
          this.closeSocket(`${constants_1.ERRORS.Socks4ProxyRejectedIncomingBoundConnection} - (${constants_1.Socks4Response[data[1]]})`);
        } else {
          const buff = smart_buffer_1.SmartBuffer.fromBuffer(data);
          buff.readOffset = 2;
          const remoteHost = {
            port: buff.readUInt16BE(),
            host: (0, helpers_1.int32ToIpv4)(buff.readUInt32BE())
          };
          this.setState(constants_1.SocksClientState.Established);
          this.removeInternalSocketHandlers();
          this.emit("established", { remoteHost, socket: this.socket });
        }
      }
      /**
       * Sends initial Socks v5 handshake request.
       */
      sendSocks5InitialHandshake() {
        const buff = new smart_buffer_1.SmartBuffer();
        const supportedAuthMethods = [constants_1.Socks5Auth.NoAuth];
        if (this.options.proxy.userId || this.options.proxy.password) {
          supportedAuthMethods.push(constants_1.Socks5Auth.UserPass);
        }
        if (this.options.proxy.custom_auth_method !== void 0) {
          supportedAuthMethods.push(this.options.proxy.custom_auth_method);
        }
        buff.writeUInt8(5);
        buff.writeUInt8(supportedAuthMethods.length);
        for (const authMethod of supportedAuthMethods) {
          buff.writeUInt8(authMethod);
        }
        this.nextRequiredPacketBufferSize = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5InitialHandshakeResponse;
        this.socket.write(buff.toBuffer());
        this.setState(constants_1.SocksClientState.SentInitialHandshake);
      }
      /**
       * Handles initial Socks v5 handshake response.
       * @param data
       */
      handleInitialSocks5HandshakeResponse() {
        const data = this.receiveBuffer.get(2);
        if (data[0] !== 5) {
          this.closeSocket(constants_1.ERRORS.InvalidSocks5IntiailHandshakeSocksVersion);
        } else if (data[1] === constants_1.SOCKS5_NO_ACCEPTABLE_AUTH) {
          this.closeSocket(constants_1.ERRORS.InvalidSocks5InitialHandshakeNoAcceptedAuthType);
        } else {
          if (data[1] === constants_1.Socks5Auth.NoAuth) {
            this.socks5ChosenAuthType = constants_1.Socks5Auth.NoAuth;
            this.sendSocks5CommandRequest();
          } else if (data[1] === constants_1.Socks5Auth.UserPass) {
            this.socks5ChosenAuthType = constants_1.Socks5Auth.UserPass;
            this.sendSocks5UserPassAuthentication();
          } else if (data[1] === this.options.proxy.custom_auth_method) {
            this.socks5ChosenAuthType = this.options.proxy.custom_auth_method;
            this.sendSocks5CustomAuthentication();
          } else {
            this.closeSocket(constants_1.ERRORS.InvalidSocks5InitialHandshakeUnknownAuthType);
          }
        }
      }
      /**
       * Sends Socks v5 user & password auth handshake.
       *
       * Note: No auth and user/pass are currently supported.
       */
      sendSocks5UserPassAuthentication() {
        const userId = this.options.proxy.userId || "";
        const password = this.options.proxy.password || "";
        const buff = new smart_buffer_1.SmartBuffer();
        buff.writeUInt8(1);
        buff.writeUInt8(Buffer.byteLength(userId));
        buff.writeString(userId);
        buff.writeUInt8(Buffer.byteLength(password));
        buff.writeString(password);
        this.nextRequiredPacketBufferSize = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5UserPassAuthenticationResponse;
        this.socket.write(buff.toBuffer());
        this.setState(constants_1.SocksClientState.SentAuthentication);
      }
      sendSocks5CustomAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
          this.nextRequiredPacketBufferSize = this.options.proxy.custom_auth_response_size;
          this.socket.write(yield this.options.proxy.custom_auth_request_handler());
          this.setState(constants_1.SocksClientState.SentAuthentication);
        });
      }
      handleSocks5CustomAuthHandshakeResponse(data) {
        return __awaiter(this, void 0, void 0, function* () {
          return yield this.options.proxy.custom_auth_response_handler(data);
        });
      }
      handleSocks5AuthenticationNoAuthHandshakeResponse(data) {
        return __awaiter(this, void 0, void 0, function* () {
          return data[1] === 0;
        });
      }
      handleSocks5AuthenticationUserPassHandshakeResponse(data) {
        return __awaiter(this, void 0, void 0, function* () {
          return data[1] === 0;
        });
      }
      /**
       * Handles Socks v5 auth handshake response.
       * @param data
       */
      handleInitialSocks5AuthenticationHandshakeResponse() {
        return __awaiter(this, void 0, void 0, function* () {
          this.setState(constants_1.SocksClientState.ReceivedAuthenticationResponse);
          let authResult = false;
          if (this.socks5ChosenAuthType === constants_1.Socks5Auth.NoAuth) {
            authResult = yield this.handleSocks5AuthenticationNoAuthHandshakeResponse(this.receiveBuffer.get(2));
          } else if (this.socks5ChosenAuthType === constants_1.Socks5Auth.UserPass) {
            authResult = yield this.handleSocks5AuthenticationUserPassHandshakeResponse(this.receiveBuffer.get(2));
          } else if (this.socks5ChosenAuthType === this.options.proxy.custom_auth_method) {
            authResult = yield this.handleSocks5CustomAuthHandshakeResponse(this.receiveBuffer.get(this.options.proxy.custom_auth_response_size));
          }
          if (!authResult) {
            this.closeSocket(constants_1.ERRORS.Socks5AuthenticationFailed);
          } else {
            this.sendSocks5CommandRequest();
          }
        });
      }
      /**
       * Sends Socks v5 final handshake request.
       */
      sendSocks5CommandRequest() {
        const buff = new smart_buffer_1.SmartBuffer();
        buff.writeUInt8(5);
        buff.writeUInt8(constants_1.SocksCommand[this.options.command]);
        buff.writeUInt8(0);
        if (net2.isIPv4(this.options.destination.host)) {
          buff.writeUInt8(constants_1.Socks5HostType.IPv4);
          buff.writeBuffer((0, helpers_1.ipToBuffer)(this.options.destination.host));
        } else if (net2.isIPv6(this.options.destination.host)) {
          buff.writeUInt8(constants_1.Socks5HostType.IPv6);
          buff.writeBuffer((0, helpers_1.ipToBuffer)(this.options.destination.host));
        } else {
          buff.writeUInt8(constants_1.Socks5HostType.Hostname);
          buff.writeUInt8(this.options.destination.host.length);
          buff.writeString(this.options.destination.host);
        }
        buff.writeUInt16BE(this.options.destination.port);
        this.nextRequiredPacketBufferSize = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader;
        this.socket.write(buff.toBuffer());
        this.setState(constants_1.SocksClientState.SentFinalHandshake);
      }
      /**
       * Handles Socks v5 final handshake response.
       * @param data
       */
      handleSocks5FinalHandshakeResponse() {
        const header = this.receiveBuffer.peek(5);
        if (header[0] !== 5 || header[1] !== constants_1.Socks5Response.Granted) {
          this.closeSocket(`${constants_1.ERRORS.InvalidSocks5FinalHandshakeRejected} - ${constants_1.Socks5Response[header[1]]}`);
        } else {
          const addressType = header[3];
          let remoteHost;
          let buff;
          if (addressType === constants_1.Socks5HostType.IPv4) {
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4));
            remoteHost = {
              host: (0, helpers_1.int32ToIpv4)(buff.readUInt32BE()),
              port: buff.readUInt16BE()
            };
            if (remoteHost.host === "0.0.0.0") {
              remoteHost.host = this.options.proxy.ipaddress;
            }
          } else if (addressType === constants_1.Socks5HostType.Hostname) {
            const hostLength = header[4];
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(hostLength);
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(5));
            remoteHost = {
              host: buff.readString(hostLength),
              port: buff.readUInt16BE()
            };
          } else if (addressType === constants_1.Socks5HostType.IPv6) {
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4));
            remoteHost = {
              host: ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(16))).canonicalForm(),
              port: buff.readUInt16BE()
            };
          }
          this.setState(constants_1.SocksClientState.ReceivedFinalResponse);
          if (constants_1.SocksCommand[this.options.command] === constants_1.SocksCommand.connect) {
            this.setState(constants_1.SocksClientState.Established);
            this.removeInternalSocketHandlers();
            this.emit("established", { remoteHost, socket: this.socket });
          } else if (constants_1.SocksCommand[this.options.command] === constants_1.SocksCommand.bind) {
            this.setState(constants_1.SocksClientState.BoundWaitingForConnection);
            this.nextRequiredPacketBufferSize = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader;
            this.emit("bound", { remoteHost, socket: this.socket });
          } else if (constants_1.SocksCommand[this.options.command] === constants_1.SocksCommand.associate) {
            this.setState(constants_1.SocksClientState.Established);
            this.removeInternalSocketHandlers();
            this.emit("established", {
              remoteHost,
              socket: this.socket
            });
          }
        }
      }
      /**
       * Handles Socks v5 incoming connection request (BIND).
       */
      handleSocks5IncomingConnectionResponse() {
        const header = this.receiveBuffer.peek(5);
        if (header[0] !== 5 || header[1] !== constants_1.Socks5Response.Granted) {
          this.closeSocket(`${constants_1.ERRORS.Socks5ProxyRejectedIncomingBoundConnection} - ${constants_1.Socks5Response[header[1]]}`);
        } else {
          const addressType = header[3];
          let remoteHost;
          let buff;
          if (addressType === constants_1.Socks5HostType.IPv4) {
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4));
            remoteHost = {
              host: (0, helpers_1.int32ToIpv4)(buff.readUInt32BE()),
              port: buff.readUInt16BE()
            };
            if (remoteHost.host === "0.0.0.0") {
              remoteHost.host = this.options.proxy.ipaddress;
            }
          } else if (addressType === constants_1.Socks5HostType.Hostname) {
            const hostLength = header[4];
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(hostLength);
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(5));
            remoteHost = {
              host: buff.readString(hostLength),
              port: buff.readUInt16BE()
            };
          } else if (addressType === constants_1.Socks5HostType.IPv6) {
            const dataNeeded = constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;
            if (this.receiveBuffer.length < dataNeeded) {
              this.nextRequiredPacketBufferSize = dataNeeded;
              return;
            }
            buff = smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4));
            remoteHost = {
              host: ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(16))).canonicalForm(),
              port: buff.readUInt16BE()
            };
          }
          this.setState(constants_1.SocksClientState.Established);
          this.removeInternalSocketHandlers();
          this.emit("established", { remoteHost, socket: this.socket });
        }
      }
      get socksClientOptions() {
        return Object.assign({}, this.options);
      }
    };
    exports.SocksClient = SocksClient;
  }
});

// node_modules/socks/build/index.js
var require_build = __commonJS({
  "node_modules/socks/build/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    __exportStar(require_socksclient(), exports);
  }
});

// node_modules/agent-base/dist/helpers.js
var require_helpers3 = __commonJS({
  "node_modules/agent-base/dist/helpers.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.req = exports.json = exports.toBuffer = void 0;
    var http4 = __importStar(__require("http"));
    var https3 = __importStar(__require("https"));
    async function toBuffer(stream) {
      let length = 0;
      const chunks = [];
      for await (const chunk of stream) {
        length += chunk.length;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks, length);
    }
    exports.toBuffer = toBuffer;
    async function json2(stream) {
      const buf2 = await toBuffer(stream);
      const str2 = buf2.toString("utf8");
      try {
        return JSON.parse(str2);
      } catch (_err) {
        const err = _err;
        err.message += ` (input: ${str2})`;
        throw err;
      }
    }
    exports.json = json2;
    function req(url, opts = {}) {
      const href = typeof url === "string" ? url : url.href;
      const req2 = (href.startsWith("https:") ? https3 : http4).request(url, opts);
      const promise = new Promise((resolve, reject) => {
        req2.once("response", resolve).once("error", reject).end();
      });
      req2.then = promise.then.bind(promise);
      return req2;
    }
    exports.req = req;
  }
});

// node_modules/agent-base/dist/index.js
var require_dist = __commonJS({
  "node_modules/agent-base/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Agent = void 0;
    var net2 = __importStar(__require("net"));
    var http4 = __importStar(__require("http"));
    var https_1 = __require("https");
    __exportStar(require_helpers3(), exports);
    var INTERNAL = /* @__PURE__ */ Symbol("AgentBaseInternalState");
    var Agent = class extends http4.Agent {
      constructor(opts) {
        super(opts);
        this[INTERNAL] = {};
      }
      /**
       * Determine whether this is an `http` or `https` request.
       */
      isSecureEndpoint(options) {
        if (options) {
          if (typeof options.secureEndpoint === "boolean") {
            return options.secureEndpoint;
          }
          if (typeof options.protocol === "string") {
            return options.protocol === "https:";
          }
        }
        const { stack } = new Error();
        if (typeof stack !== "string")
          return false;
        return stack.split("\n").some((l) => l.indexOf("(https.js:") !== -1 || l.indexOf("node:https:") !== -1);
      }
      // In order to support async signatures in `connect()` and Node's native
      // connection pooling in `http.Agent`, the array of sockets for each origin
      // has to be updated synchronously. This is so the length of the array is
      // accurate when `addRequest()` is next called. We achieve this by creating a
      // fake socket and adding it to `sockets[origin]` and incrementing
      // `totalSocketCount`.
      incrementSockets(name) {
        if (this.maxSockets === Infinity && this.maxTotalSockets === Infinity) {
          return null;
        }
        if (!this.sockets[name]) {
          this.sockets[name] = [];
        }
        const fakeSocket = new net2.Socket({ writable: false });
        this.sockets[name].push(fakeSocket);
        this.totalSocketCount++;
        return fakeSocket;
      }
      decrementSockets(name, socket) {
        if (!this.sockets[name] || socket === null) {
          return;
        }
        const sockets = this.sockets[name];
        const index2 = sockets.indexOf(socket);
        if (index2 !== -1) {
          sockets.splice(index2, 1);
          this.totalSocketCount--;
          if (sockets.length === 0) {
            delete this.sockets[name];
          }
        }
      }
      // In order to properly update the socket pool, we need to call `getName()` on
      // the core `https.Agent` if it is a secureEndpoint.
      getName(options) {
        const secureEndpoint = this.isSecureEndpoint(options);
        if (secureEndpoint) {
          return https_1.Agent.prototype.getName.call(this, options);
        }
        return super.getName(options);
      }
      createSocket(req, options, cb) {
        const connectOpts = {
          ...options,
          secureEndpoint: this.isSecureEndpoint(options)
        };
        const name = this.getName(connectOpts);
        const fakeSocket = this.incrementSockets(name);
        Promise.resolve().then(() => this.connect(req, connectOpts)).then((socket) => {
          this.decrementSockets(name, fakeSocket);
          if (socket instanceof http4.Agent) {
            try {
              return socket.addRequest(req, connectOpts);
            } catch (err) {
              return cb(err);
            }
          }
          this[INTERNAL].currentSocket = socket;
          super.createSocket(req, options, cb);
        }, (err) => {
          this.decrementSockets(name, fakeSocket);
          cb(err);
        });
      }
      createConnection() {
        const socket = this[INTERNAL].currentSocket;
        this[INTERNAL].currentSocket = void 0;
        if (!socket) {
          throw new Error("No socket was returned in the `connect()` function");
        }
        return socket;
      }
      get defaultPort() {
        return this[INTERNAL].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
      }
      set defaultPort(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].defaultPort = v;
        }
      }
      get protocol() {
        return this[INTERNAL].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
      }
      set protocol(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].protocol = v;
        }
      }
    };
    exports.Agent = Agent;
  }
});

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports, module) {
    var s = 1e3;
    var m = s * 60;
    var h = m * 60;
    var d = h * 24;
    var w = d * 7;
    var y = d * 365.25;
    module.exports = function(val, options) {
      options = options || {};
      var type2 = typeof val;
      if (type2 === "string" && val.length > 0) {
        return parse4(val);
      } else if (type2 === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse4(str2) {
      str2 = String(str2);
      if (str2.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str2
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type2 = (match[2] || "ms").toLowerCase();
      switch (type2) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y;
        case "weeks":
        case "week":
        case "w":
          return n * w;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return Math.round(ms / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms / h) + "h";
      }
      if (msAbs >= m) {
        return Math.round(ms / m) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms / s) + "s";
      }
      return ms + "ms";
    }
    function fmtLong(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return plural2(ms, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural2(ms, msAbs, h, "hour");
      }
      if (msAbs >= m) {
        return plural2(ms, msAbs, m, "minute");
      }
      if (msAbs >= s) {
        return plural2(ms, msAbs, s, "second");
      }
      return ms + " ms";
    }
    function plural2(ms, msAbs, n, name) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms / n) + " " + name + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common2 = __commonJS({
  "node_modules/debug/src/common.js"(exports, module) {
    function setup(env) {
      createDebug.debug = createDebug;
      createDebug.default = createDebug;
      createDebug.coerce = coerce;
      createDebug.disable = disable;
      createDebug.enable = enable;
      createDebug.enabled = enabled;
      createDebug.humanize = require_ms();
      createDebug.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug[key] = env[key];
      });
      createDebug.names = [];
      createDebug.skips = [];
      createDebug.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug.colors[Math.abs(hash) % createDebug.colors.length];
      }
      createDebug.selectColor = selectColor;
      function createDebug(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug(...args) {
          if (!debug.enabled) {
            return;
          }
          const self = debug;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms = curr - (prevTime || curr);
          self.diff = ms;
          self.prev = prevTime;
          self.curr = curr;
          prevTime = curr;
          args[0] = createDebug.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index2 = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format) => {
            if (match === "%%") {
              return "%";
            }
            index2++;
            const formatter = createDebug.formatters[format];
            if (typeof formatter === "function") {
              const val = args[index2];
              match = formatter.call(self, val);
              args.splice(index2, 1);
              index2--;
            }
            return match;
          });
          createDebug.formatArgs.call(self, args);
          const logFn = self.log || createDebug.log;
          logFn.apply(self, args);
        }
        debug.namespace = namespace;
        debug.useColors = createDebug.useColors();
        debug.color = createDebug.selectColor(namespace);
        debug.extend = extend;
        debug.destroy = createDebug.destroy;
        Object.defineProperty(debug, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug.namespaces) {
              namespacesCache = createDebug.namespaces;
              enabledCache = createDebug.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug.init === "function") {
          createDebug.init(debug);
        }
        return debug;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug.save(namespaces);
        createDebug.namespaces = namespaces;
        createDebug.names = [];
        createDebug.skips = [];
        const split = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns of split) {
          if (ns[0] === "-") {
            createDebug.skips.push(ns.slice(1));
          } else {
            createDebug.names.push(ns);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug.names,
          ...createDebug.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug.enable("");
        return namespaces;
      }
      function enabled(name) {
        for (const skip of createDebug.skips) {
          if (matchesTemplate(name, skip)) {
            return false;
          }
        }
        for (const ns of createDebug.names) {
          if (matchesTemplate(name, ns)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug.enable(createDebug.load());
      return createDebug;
    }
    module.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports, module) {
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load3;
    exports.useColors = useColors;
    exports.storage = localstorage();
    exports.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c = "color: " + this.color;
      args.splice(1, 0, c, "color: inherit");
      let index2 = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index2++;
        if (match === "%c") {
          lastC = index2;
        }
      });
      args.splice(lastC, 0, c);
    }
    exports.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports.storage.setItem("debug", namespaces);
        } else {
          exports.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load3() {
      let r;
      try {
        r = exports.storage.getItem("debug") || exports.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r && typeof process !== "undefined" && "env" in process) {
        r = process.env.DEBUG;
      }
      return r;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module.exports = require_common2()(exports);
    var { formatters } = module.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports, module) {
    var tty = __require("tty");
    var util = __require("util");
    exports.init = init;
    exports.log = log;
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load3;
    exports.useColors = useColors;
    exports.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = __require("supports-color");
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_, k) => {
        return k.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports.inspectOpts ? Boolean(exports.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name, useColors: useColors2 } = this;
      if (useColors2) {
        const c = this.color;
        const colorCode = "\x1B[3" + (c < 8 ? c : "8;5;" + c);
        const prefix = `  ${colorCode};1m${name} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name + " " + args[0];
      }
    }
    function getDate() {
      if (exports.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load3() {
      return process.env.DEBUG;
    }
    function init(debug) {
      debug.inspectOpts = {};
      const keys = Object.keys(exports.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug.inspectOpts[keys[i]] = exports.inspectOpts[keys[i]];
      }
    }
    module.exports = require_common2()(exports);
    var { formatters } = module.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str2) => str2.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports, module) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module.exports = require_browser();
    } else {
      module.exports = require_node();
    }
  }
});

// node_modules/socks-proxy-agent/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/socks-proxy-agent/dist/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod2) {
      if (mod2 && mod2.__esModule) return mod2;
      var result = {};
      if (mod2 != null) {
        for (var k in mod2) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod2, k)) __createBinding(result, mod2, k);
      }
      __setModuleDefault(result, mod2);
      return result;
    };
    var __importDefault = exports && exports.__importDefault || function(mod2) {
      return mod2 && mod2.__esModule ? mod2 : { "default": mod2 };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SocksProxyAgent = void 0;
    var socks_1 = require_build();
    var agent_base_1 = require_dist();
    var debug_1 = __importDefault(require_src());
    var dns = __importStar(__require("dns"));
    var net2 = __importStar(__require("net"));
    var tls = __importStar(__require("tls"));
    var url_1 = __require("url");
    var debug = (0, debug_1.default)("socks-proxy-agent");
    var setServernameFromNonIpHost = (options) => {
      if (options.servername === void 0 && options.host && !net2.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    function parseSocksURL(url) {
      let lookup = false;
      let type2 = 5;
      const host = url.hostname;
      const port = parseInt(url.port, 10) || 1080;
      switch (url.protocol.replace(":", "")) {
        case "socks4":
          lookup = true;
          type2 = 4;
          break;
        // pass through
        case "socks4a":
          type2 = 4;
          break;
        case "socks5":
          lookup = true;
          type2 = 5;
          break;
        // pass through
        case "socks":
          type2 = 5;
          break;
        case "socks5h":
          type2 = 5;
          break;
        default:
          throw new TypeError(`A "socks" protocol must be specified! Got: ${String(url.protocol)}`);
      }
      const proxy = {
        host,
        port,
        type: type2
      };
      if (url.username) {
        Object.defineProperty(proxy, "userId", {
          value: decodeURIComponent(url.username),
          enumerable: false
        });
      }
      if (url.password != null) {
        Object.defineProperty(proxy, "password", {
          value: decodeURIComponent(url.password),
          enumerable: false
        });
      }
      return { lookup, proxy };
    }
    var SocksProxyAgent2 = class extends agent_base_1.Agent {
      constructor(uri, opts) {
        super(opts);
        const url = typeof uri === "string" ? new url_1.URL(uri) : uri;
        const { proxy, lookup } = parseSocksURL(url);
        this.shouldLookup = lookup;
        this.proxy = proxy;
        this.timeout = opts?.timeout ?? null;
        this.socketOptions = opts?.socketOptions ?? null;
      }
      /**
       * Initiates a SOCKS connection to the specified SOCKS proxy server,
       * which in turn connects to the specified remote host and port.
       */
      async connect(req, opts) {
        const { shouldLookup, proxy, timeout } = this;
        if (!opts.host) {
          throw new Error("No `host` defined!");
        }
        let { host } = opts;
        const { port, lookup: lookupFn = dns.lookup } = opts;
        if (shouldLookup) {
          host = await new Promise((resolve, reject) => {
            lookupFn(host, {}, (err, res) => {
              if (err) {
                reject(err);
              } else {
                resolve(res);
              }
            });
          });
        }
        const socksOpts = {
          proxy,
          destination: {
            host,
            port: typeof port === "number" ? port : parseInt(port, 10)
          },
          command: "connect",
          timeout: timeout ?? void 0,
          // @ts-expect-error the type supplied by socks for socket_options is wider
          // than necessary since socks will always override the host and port
          socket_options: this.socketOptions ?? void 0
        };
        const cleanup = (tlsSocket) => {
          req.destroy();
          socket.destroy();
          if (tlsSocket)
            tlsSocket.destroy();
        };
        debug("Creating socks proxy connection: %o", socksOpts);
        const { socket } = await socks_1.SocksClient.createConnection(socksOpts);
        debug("Successfully created socks proxy connection");
        if (timeout !== null) {
          socket.setTimeout(timeout);
          socket.on("timeout", () => cleanup());
        }
        if (opts.secureEndpoint) {
          debug("Upgrading socket connection to TLS");
          const tlsSocket = tls.connect({
            ...omit(setServernameFromNonIpHost(opts), "host", "path", "port"),
            socket
          });
          tlsSocket.once("error", (error) => {
            debug("Socket TLS error", error.message);
            cleanup(tlsSocket);
          });
          return tlsSocket;
        }
        return socket;
      }
    };
    SocksProxyAgent2.protocols = [
      "socks",
      "socks4",
      "socks4a",
      "socks5",
      "socks5h"
    ];
    exports.SocksProxyAgent = SocksProxyAgent2;
    function omit(obj, ...keys) {
      const ret = {};
      let key;
      for (key in obj) {
        if (!keys.includes(key)) {
          ret[key] = obj[key];
        }
      }
      return ret;
    }
  }
});

// node_modules/hpagent/index.js
var require_hpagent = __commonJS({
  "node_modules/hpagent/index.js"(exports, module) {
    "use strict";
    var https3 = __require("https");
    var http4 = __require("http");
    var { URL: URL3 } = __require("url");
    var HttpProxyAgent2 = class extends http4.Agent {
      constructor(options) {
        const { proxy, proxyRequestOptions, ...opts } = options;
        super(opts);
        this.proxy = typeof proxy === "string" ? new URL3(proxy) : proxy;
        this.proxyRequestOptions = proxyRequestOptions || {};
      }
      createConnection(options, callback) {
        const requestOptions = {
          ...this.proxyRequestOptions,
          method: "CONNECT",
          host: this.proxy.hostname,
          port: this.proxy.port,
          path: `${options.host}:${options.port}`,
          setHost: false,
          headers: { ...this.proxyRequestOptions.headers, connection: this.keepAlive ? "keep-alive" : "close", host: `${options.host}:${options.port}` },
          agent: false,
          timeout: options.timeout || 0
        };
        if (this.proxy.username || this.proxy.password) {
          const base642 = Buffer.from(`${decodeURIComponent(this.proxy.username || "")}:${decodeURIComponent(this.proxy.password || "")}`).toString("base64");
          requestOptions.headers["proxy-authorization"] = `Basic ${base642}`;
        }
        if (this.proxy.protocol === "https:") {
          requestOptions.servername = this.proxy.hostname;
        }
        const request = (this.proxy.protocol === "http:" ? http4 : https3).request(requestOptions);
        request.once("connect", (response, socket, head) => {
          request.removeAllListeners();
          socket.removeAllListeners();
          if (response.statusCode === 200) {
            callback(null, socket);
          } else {
            socket.destroy();
            callback(new Error(`Bad response: ${response.statusCode}`), null);
          }
        });
        request.once("timeout", () => {
          request.destroy(new Error("Proxy timeout"));
        });
        request.once("error", (err) => {
          request.removeAllListeners();
          callback(err, null);
        });
        request.end();
      }
    };
    var HttpsProxyAgent2 = class extends https3.Agent {
      constructor(options) {
        const { proxy, proxyRequestOptions, ...opts } = options;
        super(opts);
        this.proxy = typeof proxy === "string" ? new URL3(proxy) : proxy;
        this.proxyRequestOptions = proxyRequestOptions || {};
      }
      createConnection(options, callback) {
        const requestOptions = {
          ...this.proxyRequestOptions,
          method: "CONNECT",
          host: this.proxy.hostname,
          port: this.proxy.port,
          path: `${options.host}:${options.port}`,
          setHost: false,
          headers: { ...this.proxyRequestOptions.headers, connection: this.keepAlive ? "keep-alive" : "close", host: `${options.host}:${options.port}` },
          agent: false,
          timeout: options.timeout || 0
        };
        if (this.proxy.username || this.proxy.password) {
          const base642 = Buffer.from(`${decodeURIComponent(this.proxy.username || "")}:${decodeURIComponent(this.proxy.password || "")}`).toString("base64");
          requestOptions.headers["proxy-authorization"] = `Basic ${base642}`;
        }
        if (this.proxy.protocol === "https:") {
          requestOptions.servername = this.proxy.hostname;
        }
        const request = (this.proxy.protocol === "http:" ? http4 : https3).request(requestOptions);
        request.once("connect", (response, socket, head) => {
          request.removeAllListeners();
          socket.removeAllListeners();
          if (response.statusCode === 200) {
            const secureSocket = super.createConnection({ ...options, socket });
            callback(null, secureSocket);
          } else {
            socket.destroy();
            callback(new Error(`Bad response: ${response.statusCode}`), null);
          }
        });
        request.once("timeout", () => {
          request.destroy(new Error("Proxy timeout"));
        });
        request.once("error", (err) => {
          request.removeAllListeners();
          callback(err, null);
        });
        request.end();
      }
    };
    module.exports = {
      HttpProxyAgent: HttpProxyAgent2,
      HttpsProxyAgent: HttpsProxyAgent2
    };
  }
});

// node_modules/proxy-from-env/index.js
var require_proxy_from_env = __commonJS({
  "node_modules/proxy-from-env/index.js"(exports) {
    "use strict";
    var parseUrl = __require("url").parse;
    var DEFAULT_PORTS = {
      ftp: 21,
      gopher: 70,
      http: 80,
      https: 443,
      ws: 80,
      wss: 443
    };
    var stringEndsWith = String.prototype.endsWith || function(s) {
      return s.length <= this.length && this.indexOf(s, this.length - s.length) !== -1;
    };
    function getProxyForUrl2(url) {
      var parsedUrl = typeof url === "string" ? parseUrl(url) : url || {};
      var proto = parsedUrl.protocol;
      var hostname = parsedUrl.host;
      var port = parsedUrl.port;
      if (typeof hostname !== "string" || !hostname || typeof proto !== "string") {
        return "";
      }
      proto = proto.split(":", 1)[0];
      hostname = hostname.replace(/:\d*$/, "");
      port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
      if (!shouldProxy(hostname, port)) {
        return "";
      }
      var proxy = getEnv("npm_config_" + proto + "_proxy") || getEnv(proto + "_proxy") || getEnv("npm_config_proxy") || getEnv("all_proxy");
      if (proxy && proxy.indexOf("://") === -1) {
        proxy = proto + "://" + proxy;
      }
      return proxy;
    }
    function shouldProxy(hostname, port) {
      var NO_PROXY = (getEnv("npm_config_no_proxy") || getEnv("no_proxy")).toLowerCase();
      if (!NO_PROXY) {
        return true;
      }
      if (NO_PROXY === "*") {
        return false;
      }
      return NO_PROXY.split(/[,\s]/).every(function(proxy) {
        if (!proxy) {
          return true;
        }
        var parsedProxy = proxy.match(/^(.+):(\d+)$/);
        var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
        var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
        if (parsedProxyPort && parsedProxyPort !== port) {
          return true;
        }
        if (!/^[.*]/.test(parsedProxyHostname)) {
          return hostname !== parsedProxyHostname;
        }
        if (parsedProxyHostname.charAt(0) === "*") {
          parsedProxyHostname = parsedProxyHostname.slice(1);
        }
        return !stringEndsWith.call(hostname, parsedProxyHostname);
      });
    }
    function getEnv(key) {
      return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
    }
    exports.getProxyForUrl = getProxyForUrl2;
  }
});

// src/terraform/marks.ts
var HAVE_A_TWIN = ["kubernetes_manifest", "kubectl_manifest", "helm_release", "terraform_data"];
var WORD = /^[a-z][a-z.-]{0,15}$/;
var MEMBER = /"?(?<![\w./-])([\w./-]+)"?:(?:[ \t]*"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|[ \t]+'?(.*))/g;
var DOCUMENT = /^[^\S\r\n]*(?:[{[]\s*["{]|"?[\w./-]+"?:\s[^\n]*\n)/m;
function leavesOf2(value, key = "") {
  if (typeof value === "string" || typeof value === "number") return [{ key, text: String(value) }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, each2]) => leavesOf2(each2, Array.isArray(value) ? key : name));
}
function markedLeaves(value, marks, key = "") {
  if (marks === true) return leavesOf2(value, key);
  if (typeof marks !== "object" || marks === null) return [];
  return Object.entries(marks).flatMap(
    ([name, mark]) => mark ? markedLeaves(valueAt(value, name), mark, Array.isArray(marks) ? key : name) : []
  );
}
function unescaped(text) {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}
var membersOf = (document2) => [...document2.matchAll(MEMBER)].map(([, key = "", quoted, plain = ""]) => ({
  key,
  text: quoted === void 0 ? plain.trimEnd().replace(/'$/, "") : unescaped(quoted)
}));
function secretsAmong(address, leaves, current) {
  const type2 = typeOf(address);
  const kept2 = current?.map(({ text }) => text).join("\n");
  const isRotated = ({ text }) => type2 !== "kubectl_manifest" && kept2 !== void 0 && !kept2.includes(text) && !kept2.includes(JSON.stringify(text));
  return leaves.flatMap((leaf) => {
    const isPlainWord = WORD.test(leaf.text) && !HAVE_A_TWIN.includes(type2);
    if (!DOCUMENT.test(leaf.text)) return soundsSecret(leaf.key) || !isPlainWord ? [leaf] : [];
    return membersOf(leaf.text).filter(
      (member2) => soundsSecret(member2.key) && !/^existing/i.test(member2.key) || isRotated(member2)
    );
  }).map(({ text }) => text);
}

// src/objects/secrets.ts
var DECLARES_SECRET = /\bkind["']?\s*:\s*["']?Secret\b/;
var TYPED_SECRET = /^kubernetes_secret(_v1)?(_data)?$/;
var HELM_RECORD = "helm.sh/release.v1";
var PLAIN_KEY = /(user|name|type|host|database|db|region|project|mode|scheme)$/i;
var PLAIN_WORD = /^[a-z][a-z._-]{0,15}$/;
var TOKEN_LIKE = /^(?=.*\d)(?=.*[a-z])\S{10,}$/i;
var isSecret = (object2) => valueAt(object2, "kind") === "Secret";
var scalarsOf = (map2) => Object.entries(typeof map2 === "object" ? map2 ?? {} : {}).flatMap(
  ([key, value]) => typeof value === "string" || typeof value === "number" ? [[key, String(value)]] : []
);
var entriesOf = (secret) => [
  ...scalarsOf(valueAt(secret, "data")).map(([key, encoded]) => {
    const text = Buffer.from(encoded, "base64").toString();
    return { key, encoded, text: text.includes("\uFFFD") ? void 0 : text };
  }),
  ...scalarsOf(valueAt(secret, "stringData")).map(([key, text]) => ({
    key,
    encoded: Buffer.from(text).toString("base64"),
    text
  }))
];
function typedSecrets(resource) {
  const { values, change, instances } = resource;
  const stored = Array.isArray(instances) ? instances.map((instance) => valueAt(instance, "attributes")) : [];
  return [values, valueAt(change, "before"), valueAt(change, "after"), ...stored].map((attributes) => ({
    type: valueAt(attributes, "type"),
    stringData: valueAt(attributes, "data"),
    data: valueAt(attributes, "binary_data")
  }));
}
function documentsOf(text) {
  return [...documentsIn(text)].filter((document2) => DECLARES_SECRET.test(document2.text)).flatMap((document2) => {
    try {
      return [parseWhole(document2)].filter((value) => typeof value === "object");
    } catch {
      return [];
    }
  });
}
var secretsInside = (file) => membersOf(file.replace(/^([ \t]*(?:export )?[\w.-]+) ?= ?/gm, "$1: ")).filter(({ key, text }) => soundsSecret(key) || TOKEN_LIKE.test(text)).map(({ text }) => text);
var KnownSecrets = class {
  /** Of resources and objects. They are printed as such, so a Secret that repeats one does not hide it. */
  #names = /* @__PURE__ */ new Set();
  #texts = /* @__PURE__ */ new Set();
  #keys = /* @__PURE__ */ new Set();
  #holders = /* @__PURE__ */ new Set();
  /** Finds the Secrets at any depth of a value, and in its YAML or JSON text. Returns the values to mask. */
  read(value, owner) {
    const entries = [];
    const take2 = (secret, address) => {
      if (valueAt(secret, "type") === HELM_RECORD) return;
      if (address) this.#holders.add(address);
      for (const entry of entriesOf(secret)) entries.push(entry);
    };
    const visit = (node2, outer) => {
      if (typeof node2 === "string") {
        if (!DECLARES_SECRET.test(node2)) return;
        if (outer) this.#holders.add(outer);
        if (!this.#texts.has(node2)) visit(documentsOf(node2), outer);
        this.#texts.add(node2);
      } else if (typeof node2 === "object" && node2 !== null) {
        const address = outer ?? textAt(node2, "address");
        if (address !== outer) for (const name of address?.split(/[.["\]]+/) ?? []) this.#names.add(name);
        for (const field of ["name", "namespace"]) this.#names.add(textAt(node2, "metadata", field) ?? "");
        if (isSecret(node2)) take2(node2, address);
        else if (TYPED_SECRET.test(textAt(node2, "type") ?? ""))
          for (const secret of typedSecrets(node2)) take2(secret, void 0);
        const inner = "resources" in node2 || "child_modules" in node2 ? outer : address;
        for (const child of Object.values(node2)) visit(child, inner);
      }
    };
    visit(value, owner);
    for (const { key } of entries) this.#keys.add(key);
    return entries.flatMap(({ key, encoded, text = "" }) => {
      const isPlain = this.#names.has(text) || PLAIN_KEY.test(key) && PLAIN_WORD.test(text);
      return isPlain && !soundsSecret(key) ? [encoded] : [encoded, text, ...secretsInside(text)];
    });
  }
  /** Whether `data` with this key may be a Secret's, in a diff that does not show the kind. */
  mayHold(address, key) {
    return this.#keys.has(key) && (address === void 0 || this.#holders.has(address));
  }
};

// src/phases/state.ts
var NO_STALL = { fruitless: /* @__PURE__ */ new Set(), backoffs: 0, retries: 0, tokenRenewed: false };
var initialState = (replace) => ({
  applied: /* @__PURE__ */ new Set(),
  created: /* @__PURE__ */ new Set(),
  installed: /* @__PURE__ */ new Set(),
  served: /* @__PURE__ */ new Set(),
  replace: new Set(replace),
  pendingReplace: /* @__PURE__ */ new Set(),
  unsent: /* @__PURE__ */ new Set(),
  applyBlockers: [],
  replanned: false,
  stall: NO_STALL,
  finished: false
});
var plus = (set2, more) => /* @__PURE__ */ new Set([...set2, ...more]);
var minus = (set2, less) => new Set([...set2].filter((each2) => !less.includes(each2)));
function afterApply(state, outcome) {
  const { changes, completed: completed2, failed, installers: installers2, triggered, unsent } = outcome;
  const applied = plus(state.applied, addressesOf(completed2));
  const touched = /* @__PURE__ */ new Set([...addressesOf(completed2), ...failed]);
  const renewed = addressesOf(completed2.filter(({ action }) => action !== "update" && action !== "move"));
  return {
    ...state,
    applied,
    created: plus(
      state.created,
      addressesOf(changes.filter((change) => creates(change) && touched.has(change.address)))
    ),
    installed: plus(state.installed, installers2),
    replace: minus(state.replace, renewed),
    pendingReplace: plus(minus(state.pendingReplace, renewed), triggered),
    unsent: plus(minus(state.unsent, addressesOf(completed2)), unsent),
    applyBlockers: [],
    stall: applied.size > state.applied.size ? NO_STALL : state.stall
  };
}
function advance(state, outcome) {
  const { stall } = state;
  switch (outcome.type) {
    case "applied":
      return afterApply(state, outcome);
    case "waited":
      return {
        ...state,
        served: plus(state.served, outcome.served),
        applyBlockers: outcome.missing ? state.applyBlockers : [],
        stall: { ...stall, since: outcome.since, backoffs: stall.backoffs + Number(outcome.backedOff) }
      };
    case "finished":
      return { ...state, finished: true };
    case "previewed":
      return { ...state, preview: { changes: outcome.changes } };
    case "resent":
      return { ...state, unsent: minus(state.unsent, outcome.addresses) };
    case "nothing-to-apply":
      return { ...state, stall: { ...stall, fruitless: plus(stall.fruitless, outcome.addresses) } };
    case "retry":
      return {
        ...state,
        applyBlockers: outcome.blockers,
        replanned: state.replanned || outcome.unexplained,
        stall: { ...stall, retries: stall.retries + 1, tokenRenewed: stall.tokenRenewed || outcome.renewsToken }
      };
  }
}
var attemptedIn = ({ applied, stall }) => plus(applied, stall.fruitless);
var toReplace = ({ replace, pendingReplace }) => [...plus(replace, pendingReplace)];
var waitedMs = ({ stall }, now) => now - (stall.since ?? now);

// src/report/diff/secret-data.ts
var MASKED = "(sensitive value)";
var OPENER = /^[\s-]*["']?(?:data|stringData)["']? *[=:]/;
var KIND = /^[\s-]*["']?kind["']? *[=:] *(.*)/;
var MEMBER2 = /^\s*(?:"([^"]*)"|'([^']*)'|([^\s"'#][^\s=:]*)) *[=:]/;
var HAS_NO_VALUE = /[=:] *(null|\(known after apply\)|\{\},?)$/;
var IN_BRACES = /(\b(?:data|stringData)\\*["']?: *\{)(?:"(?:[^"\\]|\\.)*"|[^}"])*/g;
var SAYS_SECRET = /\bkind\\*["']?: *\\*["']?Secret\b/;
function depthOf({ column, content, inHeredoc }) {
  if (!content.trim()) return Number.POSITIVE_INFINITY;
  return column + (inHeredoc ? /^(?: |- )*/.exec(content)?.[0].length ?? 0 : 0);
}
var startsItem = ({ content, inHeredoc }) => inHeredoc && /^ *- /.test(content);
function kindBeside(lines, index2, depth) {
  const kinds = [];
  for (const step of [-1, 1])
    for (let at2 = step < 0 ? index2 : index2 + 1; ; at2 += step) {
      const line = lines[at2];
      if (!line || depthOf(line) < depth || /^---/.test(line.content)) break;
      if (depthOf(line) > depth) continue;
      if (step > 0 && startsItem(line)) break;
      kinds.push(...KIND.exec(line.content)?.slice(1) ?? []);
      if (startsItem(line)) break;
    }
  return kinds.length > 0 ? kinds.join(" ") : void 0;
}
function withContent(line, content, mark = line.mark) {
  const gutter = mark === line.mark ? line.text.slice(0, line.column) : `${mark} `.padStart(line.column);
  return { ...line, text: gutter + content };
}
function maskMembers(block2, isSecret2) {
  const depth = block2.reduce((least, line) => Math.min(least, depthOf(line)), Number.POSITIVE_INFINITY);
  const members = [];
  for (const line of block2) {
    const continues = depthOf(line) > depth || !line.inHeredoc && /^(EOT|[)\]}])/.test(line.content);
    if (continues && members.length > 0) members.at(-1)?.push(line);
    else members.push([line]);
  }
  return members.flatMap((member2) => {
    const [head] = member2;
    const [label, ...names] = MEMBER2.exec(head?.content ?? "") ?? [];
    if (!head || !label) return head?.inHeredoc && isSecret2("") ? [] : member2;
    if (!isSecret2(names.join("")) || member2.length === 1 && HAS_NO_VALUE.test(head.content)) return member2;
    const remark2 = member2.some(forcesReplacement) ? " # forces replacement" : "";
    const mark = head.mark || (member2.some((line) => line.mark) ? "~" : "");
    return withContent(head, `${label} ${MASKED}${remark2}`, mark);
  });
}
function maskLines(lines, mayHold) {
  const kept2 = [];
  let next = 0;
  for (const [index2, line] of lines.entries()) {
    if (index2 < next) continue;
    const opener = OPENER.exec(line.content)?.[0];
    if (!opener) {
      const inline2 = SAYS_SECRET.test(line.content);
      kept2.push(inline2 ? withContent(line, line.content.replace(IN_BRACES, `$1${MASKED}`)) : line);
      continue;
    }
    const depth = depthOf(line);
    const kind = kindBeside(lines, index2, depth);
    const isSecret2 = kind === void 0 ? mayHold : () => /\bSecret\b/.test(kind);
    const isInside = (other) => other !== void 0 && depthOf(other) > depth;
    let end = index2 + 1;
    while (isInside(lines[end])) end++;
    const block2 = lines.slice(index2 + 1, end);
    const rest = valueIn(line).slice(opener.length).trim();
    if (line.inHeredoc && /^\{\s*[^\s}]/.test(rest) && isSecret2("")) {
      kept2.push(withContent(line, `${opener} ${MASKED}`));
      next = end;
    } else if (block2.some(({ content }) => isSecret2(MEMBER2.exec(content)?.slice(1).join("") ?? ""))) {
      kept2.push(line);
      for (const masked of maskMembers(block2, isSecret2)) kept2.push(masked);
      next = end;
    } else kept2.push(line);
  }
  return kept2;
}
function maskSecretData(diff, mayHold) {
  if (!/\b(data|stringData)\b/.test(diff)) return diff;
  return joinSections(
    sectionsOf(diff.replaceAll("\r\n", "\n")).map(({ text, address }) => ({
      text: textOf(maskLines(readLines(text), (key) => mayHold(address, key)))
    }))
  );
}

// src/report/diff/schemas.ts
var SCHEMA = "openAPIV3Schema";
var YAML_KEY = new RegExp(`^( *)["']?${SCHEMA}["']?: *\\{?\\s*$`);
function summary(lines, column) {
  const changed = lines.filter((line) => line.mark && (line.mark !== "~" || !/[{[(]$/.test(valueIn(line))));
  const marks = new Set(changed.map(({ mark: mark2 }) => mark2));
  const [mark = ""] = marks.size > 1 ? ["~"] : marks;
  const count = mark ? `${plural(changed.length, "line")} changed` : `${plural(lines.length, "line")}, unchanged`;
  return remark(column, `schema folded: ${count}${lines.some(forcesReplacement) ? ", forces replacement" : ""}`, mark);
}
function foldYaml(lines) {
  const keys = /* @__PURE__ */ new Map();
  const kept2 = [];
  let folded = [];
  for (const line of lines) {
    const indent = line.content.search(/\S/);
    const inside2 = (line.mark ? [line.mark] : ["-", "+"]).filter((side) => {
      const key = keys.get(side);
      if (line.inHeredoc && key !== void 0 && (indent < 0 || indent > key)) return true;
      keys.set(side, YAML_KEY.exec(line.content)?.[1]?.length);
      return false;
    });
    if (inside2.length > 0) {
      folded.push(line);
      continue;
    }
    const [first] = folded;
    if (first) {
      const { text, content, ...rest } = summary(folded, first.column);
      const indented3 = " ".repeat(Math.max(0, first.content.search(/\S/))) + content;
      kept2.push({ ...rest, text: text.slice(0, first.column) + indented3, content: indented3, inHeredoc: true });
    }
    folded = [];
    kept2.push(line);
  }
  return [...kept2, ...folded];
}
function foldSchemas(node2) {
  const { head, children, tail } = node2;
  const [first] = children;
  if (!first || nameOf(node2) !== SCHEMA) return { head, children: children.map(foldSchemas), tail: foldYaml(tail) };
  const folded = summary(children.flatMap(linesOf), first.head.column);
  return { head, children: [{ head: folded, children: [], tail: [] }], tail };
}

// src/report/diff/twins.ts
var KUBECTL_TWINS = ["live_manifest_incluster", "yaml_incluster"];
var note = (column, words) => ({ head: remark(column, words), children: [], tail: [] });
var isFiller = ({ node: node2 }) => (becomesUnknown(node2) || /^\S+ += null$/.test(node2.head.content)) && !linesOf(node2).some(forcesReplacement);
function news(object2, manifest) {
  const declared = leavesOf(manifest?.children ?? []);
  const hidden = declared.filter(({ node: node2 }) => /\(sensitive( value)?\)( -> null)?,?$/.test(node2.head.content));
  return missingFrom(leavesOf(object2.children), declared).filter(
    (leaf) => !isFiller(leaf) && !hidden.some(({ path: path18 }) => `${leaf.path}/`.startsWith(`${path18}/`))
  );
}
function foldObject(resource) {
  const manifest = resource.children.find((node2) => nameOf(node2) === "manifest");
  return resource.children.flatMap((node2) => {
    const { head, children } = node2;
    if (nameOf(node2) !== "object" || children.length === 0 || forcesReplacement(head)) return node2;
    if (resource.head.mark === "~" && !manifest?.head.mark) return node2;
    const kept2 = ["+", "-"].includes(resource.head.mark) ? [] : prunedTo(children, news(node2, manifest));
    if (kept2.length === 0) return note(head.column, "object folded: the computed twin of manifest");
    return { ...node2, children: [...kept2, note(head.column + 4, "the rest is folded: it follows manifest")] };
  });
}
function foldInCluster({ head, children }) {
  const kept2 = children.filter((node2) => !KUBECTL_TWINS.includes(nameOf(node2)));
  if (!["+", "-"].includes(head.mark) || kept2.length === children.length) return children;
  return [...kept2, note(head.column + 4, `${KUBECTL_TWINS.join(" and ")} folded`)];
}
var foldMetadata = ({ children }) => children.map(
  (node2) => nameOf(node2) === "metadata" && node2.head.mark ? note(node2.head.column, "metadata folded: Helm computes it") : node2
);
function foldTwins(node2) {
  if (node2.head.content.startsWith('resource "helm_release" ')) return { ...node2, children: foldMetadata(node2) };
  if (node2.head.content.startsWith('resource "kubernetes_manifest" ')) return { ...node2, children: foldObject(node2) };
  if (node2.head.content.startsWith('resource "kubectl_manifest" ')) return { ...node2, children: foldInCluster(node2) };
  return node2;
}

// src/report/diff.ts
var withoutCount = (diff) => diff.replace(/^Plan: .*\s*/gm, "");
function shapeDiff(diff, mode) {
  if (mode !== "compact") return mode === "full" ? diff : "";
  const nodes = treeOf(readLines(diff.replaceAll("\r\n", "\n"))).map(foldTwins);
  return textOf(nodes.map(foldSchemas).flatMap(linesOf));
}

// src/report/objects.ts
var ACTION_ORDER = ["delete", "update", "create"];
var listed = (objects) => inOrder(
  objects.filter(({ writer }) => writer !== "typed").sort(
    (a, b) => ACTION_ORDER.indexOf(a.action) - ACTION_ORDER.indexOf(b.action) || compare(describeObject(a.ref), describeObject(b.ref))
  )
);
var entryOf = ({ address, ref, action, verdict }) => ({
  address,
  apiVersion: apiVersionOf(ref),
  kind: ref.kind,
  namespace: ref.namespace,
  name: ref.name,
  action,
  validated: verdict !== void 0,
  rejected: verdict === "rejected"
});
function withObjectChanges(planJson, objects) {
  const entries = listed(objects).map((change) => ({
    ...entryOf(change),
    before: change.before ?? null,
    after: change.after ?? null
  }));
  return `${planJson.slice(0, planJson.lastIndexOf("}"))},"object_changes":${JSON.stringify(entries)}}
`;
}
var ObjectLedger = class {
  #pending = /* @__PURE__ */ new Map();
  #applied = [];
  plan(addresses, objects) {
    for (const address of addresses) this.#pending.delete(address);
    for (const [address, own] of groupBy(objects, ({ address: address2 }) => address2)) this.#pending.set(address, own);
  }
  of(changes) {
    return [...new Set(addressesOf(changes))].flatMap((address) => this.#pending.get(address) ?? []);
  }
  pending() {
    return [...this.#pending.values()].flat();
  }
  applied(changes) {
    this.#applied = [...this.#applied, ...this.of(changes)];
    this.plan(addressesOf(changes), []);
  }
  report(withPending) {
    const all = listed([...this.#applied, ...withPending ? this.pending() : []]);
    return uniqueBy(all, ({ address, ref, action }) => `${address} ${action} ${ref.group} ${describeObject(ref)}`).map(
      entryOf
    );
  }
};

// src/report/objects/fields.ts
import { isDeepStrictEqual } from "node:util";

// src/report/objects/align.ts
var MOST_CELLS = 4e6;
function align(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [old, fresh] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  const width = fresh.length + 1;
  const fits2 = old.length * width <= MOST_CELLS;
  const common2 = new Uint32Array(fits2 ? (old.length + 1) * width : 0);
  const at2 = (row, column) => common2[row * width + column] ?? 0;
  for (let row = fits2 ? old.length - 1 : -1; row >= 0; row--)
    for (let column = fresh.length - 1; column >= 0; column--)
      common2[row * width + column] = old[row] === fresh[column] ? at2(row + 1, column + 1) + 1 : Math.max(at2(row + 1, column), at2(row, column + 1));
  const pairs2 = Array.from({ length: start }, (_, index2) => ({ from: index2, to: index2 }));
  for (let [row, column] = [0, 0]; row < old.length || column < fresh.length; ) {
    if (old[row] === fresh[column]) pairs2.push({ from: start + row++, to: start + column++ });
    else if (row < old.length && (column === fresh.length || at2(row + 1, column) >= at2(row, column + 1)))
      pairs2.push({ from: start + row++ });
    else pairs2.push({ to: start + column++ });
  }
  for (let left = end; left > 0; left--) pairs2.push({ from: before.length - left, to: after.length - left });
  return pairs2;
}

// src/report/objects/values.ts
var Remark = class {
  words;
  constructor(words) {
    this.words = words;
  }
};
var WIDEST = 110;
var isMap2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Remark);
var isText = (value) => typeof value === "string" && value.trimEnd().includes("\n");
var keyOf = (key) => /^[\w./-]+$/.test(key) ? key : JSON.stringify(key);
var fieldsOf = (map2) => Object.entries(map2).filter(([, value]) => value !== null && value !== void 0);
function flow(value) {
  if (value instanceof Remark) return `(${value.words})`;
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!isMap2(value)) return JSON.stringify(value ?? null);
  return `{${fieldsOf(value).map(([key, member2]) => `${keyOf(key)}: ${flow(member2)}`).join(", ")}}`;
}
var indented2 = (lines) => lines.map((line) => `  ${line}`);
var bodyOf = (map2) => fieldsOf(map2).flatMap(([key, value]) => block(`${keyOf(key)}:`, value));
function block(label, value) {
  if (isText(value)) return [`${label} |`, ...indented2(value.trimEnd().split(/\r?\n/))];
  const line = `${label} ${flow(value)}`;
  if (line.length <= WIDEST) return [line];
  if (Array.isArray(value)) return [label, ...indented2(value.flatMap((item) => block("-", item)))];
  if (!isMap2(value)) return [line];
  const lines = bodyOf(value);
  return label === "-" ? [`- ${lines[0]}`, ...indented2(lines.slice(1))] : [label, ...indented2(lines)];
}

// src/report/objects/fields.ts
var CONTEXT = 2;
var member = (path18, key) => /^[\w-]+$/.test(key) ? `${path18}${path18 && "."}${key}` : `${path18}[${JSON.stringify(key)}]`;
function namesOf(items) {
  const names = items.flatMap((item) => textAt(item, "name") ?? []);
  return new Set(names).size === items.length ? names : void 0;
}
var canonical = (value) => JSON.stringify(value, (_, each2) => isMap2(each2) ? Object.fromEntries(Object.entries(each2).sort(byKey)) : each2);
var byKey = ([a], [b]) => a < b ? -1 : 1;
function listChanges(path18, before, after) {
  const [oldNames, newNames] = [namesOf(before), namesOf(after)];
  const named = oldNames && newNames;
  const pairs2 = named ? align(oldNames, newNames) : align(before.map(canonical), after.map(canonical));
  const changes = [];
  let gone = [];
  const at2 = (index2, names) => `${path18}[${named ? names?.[index2] : index2}]`;
  const flush = () => {
    for (const index2 of gone) changes.push([{ path: at2(index2, oldNames), before: before[index2] }]);
    gone = [];
  };
  for (const { from: from2, to } of pairs2) {
    if (to === void 0) {
      gone.push(from2 ?? 0);
      continue;
    }
    const isEdit = from2 === void 0 && !named && (!isMap2(after[to]) || flow(after[to]).length > 2 * WIDEST);
    const source = isEdit ? gone.shift() : from2;
    if (!isEdit) flush();
    changes.push(fieldChanges(source === void 0 ? void 0 : before[source], after[to], at2(to, newNames)));
  }
  flush();
  return changes.flat();
}
function fieldChanges(old, fresh, path18 = "") {
  const [before, after] = [old ?? void 0, fresh ?? void 0];
  if (isDeepStrictEqual(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(path18, before, after);
  if (!isMap2(before) || !isMap2(after)) return [{ path: path18, before, after }];
  return [.../* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])].sort().flatMap((key) => fieldChanges(before[key], after[key], member(path18, key)));
}
function textChange(before, after) {
  const [old, fresh] = [before, after].map((text) => text.replace(/\n$/, "").split("\n"));
  const lines = align(old, fresh).map(
    ({ from: from2, to }) => to === void 0 ? `- ${old[from2 ?? 0]}` : `${from2 === void 0 ? "+" : " "} ${fresh[to]}`
  );
  const isNear = (index2) => lines.slice(Math.max(0, index2 - CONTEXT), index2 + CONTEXT + 1).some((line) => !line.startsWith(" "));
  return lines.flatMap((line, index2) => isNear(index2) ? [line] : index2 === 0 || isNear(index2 - 1) ? ["  ..."] : []);
}
var marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);
function linesOfChange({ path: path18, before, after }) {
  const label = `${path18}:`;
  if (before === void 0) return marked("+", block(label, after));
  if (after === void 0) return marked("-", block(label, before));
  if (after instanceof Remark) return [`~ ${label} ${flow(after)}`];
  if (typeof before === "string" && typeof after === "string" && (isText(before) || isText(after)))
    return [`~ ${label} |`, ...textChange(before, after).map((line) => `${line[0]}   ${line.slice(2)}`)];
  const both = `${flow(before)} -> ${flow(after)}`;
  if (both.length <= 1.5 * WIDEST) return [`~ ${label} ${both}`];
  return [...marked("-", block(label, before)), ...marked("+", block(label, after))];
}

// src/report/objects/releases.ts
var UNSTABLE = new Remark("differs each time the chart is rendered");
var UNKNOWN = new Remark("known after apply");
var SENSITIVE = new Remark("sensitive value");
var LONGEST_NEW_TEXT = 30;
var UNSHOWN = [
  ["kind"],
  ["status"],
  ...["name", "namespace", "uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"].map((name) => [
    "metadata",
    name
  ]),
  ...[
    "kubectl.kubernetes.io/last-applied-configuration",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace"
  ].map((name) => ["metadata", "annotations", name])
];
var LABEL = /^metadata\.labels\b/;
var VERSION_LABEL = /^metadata\.labels(\.chart|\.version|\["(helm\.sh\/chart|app\.kubernetes\.io\/version)"\])$/;
var SCHEMA2 = /^.*?\bopenAPIV3Schema\b/;
var GUARDS_ACCESS = /^(rbac\.authorization|admissionregistration)\.k8s\.io$/;
function replaced(value, [step, ...rest], fresh) {
  if (step === void 0) return fresh;
  const old = valueAt(value, step);
  if (old === void 0) return value;
  if (Array.isArray(value)) return value.with(Number(step), replaced(old, rest, fresh));
  const copy = { ...value, [step]: replaced(old, rest, fresh) };
  return Object.values(copy).some((member2) => member2 !== void 0) ? copy : void 0;
}
var unstableIn = ({ exact }) => exact ? UNSTABLE : UNKNOWN;
function shownOf(change, side) {
  const [object2, unstable = []] = [change[side], side === "after" ? change.unstable : []];
  const hidden = isSecret(object2) ? [...UNSHOWN, ["data"], ["stringData"]] : UNSHOWN;
  const marked2 = unstable.reduce((value, path18) => replaced(value, path18, unstableIn(change)), object2);
  const shown = hidden.reduce((value, path18) => replaced(value, path18, void 0), marked2);
  return isMap2(shown) ? shown : {};
}
function keyChanges(object2) {
  const { ref, before, after, unstable = [] } = object2;
  if (!isSecret(ref)) return [];
  const [old, fresh] = [before, after].map(
    (secret) => Object.fromEntries(entriesOf(secret).map(({ key, encoded }) => [key, encoded]))
  );
  const random = unstable.flatMap(([field, key]) => field === "data" || field === "stringData" ? [key] : []);
  const isRandom = (path18) => random.some((key) => [`data.${key}`, `data["${key}"]`].includes(path18));
  return fieldChanges(old, fresh, "data").map((change) => ({
    path: change.path,
    before: change.before === void 0 ? void 0 : SENSITIVE,
    after: change.after === void 0 ? void 0 : isRandom(change.path) ? unstableIn(object2) : SENSITIVE
  }));
}
function withoutBulk(value, key = "") {
  if (key === "openAPIV3Schema" && isMap2(value)) return new Remark("schema folded");
  if (isText(value)) {
    const { length } = value.split("\n");
    return length > LONGEST_NEW_TEXT ? new Remark(`${length} lines folded`) : value;
  }
  if (Array.isArray(value)) return value.map((item) => withoutBulk(item));
  if (!isMap2(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member2]) => [name, withoutBulk(member2, name)]));
}
function foldSchemas2(changes) {
  return [...groupBy(changes, ({ path: path18 }) => SCHEMA2.exec(path18)?.[0])].flatMap(([path18, fields]) => {
    if (path18 === void 0)
      return fields.map(({ path: path19, before, after }) => ({ path: path19, before: withoutBulk(before), after: withoutBulk(after) }));
    const added = fields.filter(({ before }) => before === void 0).length;
    const removed = fields.filter(({ after }) => after === void 0).length;
    const counts = Object.entries({ added, changed: fields.length - added - removed, removed });
    const words = counts.flatMap(([verb, count]) => count > 0 ? [`${count} ${verb}`] : []);
    return { path: path18, before: {}, after: new Remark(`schema folded: ${words.join(", ")}`) };
  });
}
var titleOf = ({ ref, verdict }) => describeObject(ref) + (verdict === "rejected" ? " (rejected by the API server)" : "");
function created(change, compact) {
  const { apiVersion: _, ...shown } = shownOf(change, "after");
  const body = compact ? withoutBulk(shown) : shown;
  return {
    action: "create",
    title: titleOf(change),
    lines: [...bodyOf(body).map((line) => `+ ${line}`), ...keyChanges(change).flatMap(linesOfChange)],
    open: GUARDS_ACCESS.test(change.ref.group)
  };
}
function updated(changes, compact) {
  const all = changes.map((change) => {
    const fields = [...fieldChanges(shownOf(change, "before"), shownOf(change, "after")), ...keyChanges(change)];
    const notable = compact ? fields.filter(({ path: path18 }) => !VERSION_LABEL.test(path18)) : fields;
    const lines = (compact && isCrd(change.ref) ? foldSchemas2(notable) : notable).flatMap(linesOfChange);
    const onlyLabels = compact && fields.length > 0 && fields.every(({ path: path18 }) => LABEL.test(path18));
    return { change, lines, onlyLabels };
  });
  const whole = all.filter(({ onlyLabels }) => !onlyLabels);
  const relabelled = groupBy(
    all.filter(({ onlyLabels }) => onlyLabels),
    ({ lines }) => lines.join(", ").replaceAll("metadata.labels", "labels")
  );
  const lineOf = ([labels, alike]) => {
    const [names, verb] = [
      alike.map(({ change }) => describeObject(change.ref)),
      alike.length === 1 ? "changes" : "change"
    ];
    if (labels) return { action: "update", title: `${inline(names, 5)}: ${labels}`, lines: [] };
    const subject = plural(alike.length, alike.length < all.length ? "more object" : "object");
    return { action: "note", title: `${subject} ${verb} only in chart and version labels`, lines: [] };
  };
  return [
    ...whole.map(({ change, lines }) => ({ action: "update", title: titleOf(change), lines })),
    ...[...relabelled].map(lineOf)
  ];
}
var ORDER = ["delete", "update", "create", "note"];
function objectDiffs(changes, hooks2, compact) {
  const those = (wanted) => changes.filter(({ action }) => action === wanted);
  const diffs = [
    ...those("delete").map(({ ref }) => ({ action: "delete", title: describeObject(ref), lines: [] })),
    ...updated(those("update"), compact),
    ...those("create").map((change) => created(change, compact)),
    ...[...groupBy(hooks2, ({ events }) => events.join(", "))].map(
      ([events, own]) => ({
        action: "note",
        title: `Hooks (${events}): ${own.map(({ ref }) => describeObject(ref)).join(", ")}`,
        lines: []
      })
    )
  ];
  return diffs.sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}
function countOf(changes) {
  if (changes.length === 0) return "no changes";
  return describeChanges(changes) + (changes.every(({ exact }) => exact) ? "" : ", as far as its values are known");
}
function releaseDiffs({ objects, hooks: hooks2 }, mode, mask) {
  if (mode === "none") return [];
  const releases = groupBy(listed(objects.filter(({ address }) => isRelease(address))), ({ address }) => address);
  for (const [address, { length }] of hooks2) if (length > 0 && !releases.has(address)) releases.set(address, []);
  return [...releases].map(([address, changes]) => ({
    address,
    count: countOf(changes),
    objects: objectDiffs(changes, hooks2.get(address) ?? [], mode === "compact").map((diff) => ({
      ...diff,
      title: mask(diff.title).replaceAll("\n", " "),
      lines: diff.lines.map(mask)
    }))
  }));
}

// src/report/recorder.ts
var ordered = (phase) => ({
  ...phase,
  changes: inOrder(phase.changes),
  held: inOrder(phase.held),
  deferred: inOrder(phase.deferred)
});
var RunRecorder = class {
  phases = [];
  documents = [];
  settings;
  subject;
  engine;
  preview;
  seals;
  /** State was changed outside any phase, to record moves. */
  movedState = false;
  /** As of the last apply. A failure tells what it leaves undone. */
  state = initialState([]);
  /** The hooks that the change of each release runs. */
  hooks = /* @__PURE__ */ new Map();
  #objects = new ObjectLedger();
  #waits = [];
  #drift = /* @__PURE__ */ new Map();
  #diffs = [];
  #warnings = /* @__PURE__ */ new Map();
  #secrets = new Secrets();
  #secretObjects = new KnownSecrets();
  #startedAt = performance.now();
  #listener;
  constructor(listener) {
    this.#listener = listener;
  }
  get hasWaited() {
    return this.#waits.length > 0;
  }
  /** Telling a platform of a secret means printing it once, so that is done only for what its inputs already hold. */
  hide(values) {
    const inputs = [...this.settings?.vars ?? [], ...this.settings?.backendConfig ?? []];
    for (const value of values)
      if (this.#secrets.add(value) && inputs.some((input) => input.includes(value)))
        this.#listener({ type: "secret", value });
  }
  /** Hides the data of each Secret in a value or in YAML text, at any depth. */
  hideSecretsIn(value) {
    this.hide(this.#secretObjects.read(value));
  }
  /** Takes the objects of a plan, before it is shown. They replace what was known of these resources. */
  planned(changes, objects) {
    this.hideSecretsIn(objects);
    this.#objects.plan(addressesOf(changes), objects);
  }
  objectsOf(changes) {
    return this.#objects.of(changes);
  }
  emit(event) {
    if ("text" in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) });
    else if (event.type === "preview")
      this.#listener({
        ...event,
        diff: this.#shown(event.diff),
        releases: this.#releases(this.#contents(event.preview.changes)),
        preview: this.#masked(event.preview)
      });
    else if (event.type === "phase")
      this.#listener({
        ...event,
        diff: this.#shown(event.diff),
        releases: this.#releases(this.#contents(event.phase.changes)),
        phase: ordered(event.phase)
      });
    else this.#listener(event);
  }
  note(text) {
    this.emit({ type: "note", text });
  }
  debug(text) {
    if (this.settings?.debug) this.emit({ type: "debug", text });
  }
  /** Says a thing once, however many plans show it. */
  warn({ message, location }, topic = message) {
    if (this.#warnings.has(topic)) return;
    this.#warnings.set(topic, { message, location });
    this.#listener({ type: "warning", notice: { message: this.#secrets.mask(message), location } });
  }
  drifted(changes) {
    const drift = inOrder(changes).filter(({ address }) => !this.#drift.has(address));
    for (const change of drift) this.#drift.set(change.address, change);
    if (drift.length > 0) this.emit({ type: "drift", drift });
  }
  /** The waits between two phases count as one. */
  waited(subject, seconds) {
    const afterPhase = this.phases.length;
    const earlier = this.#waits.at(-1)?.afterPhase === afterPhase ? this.#waits.pop() : void 0;
    this.#waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 });
  }
  record(phase, diff) {
    const isPlan = this.settings?.command === "plan";
    const shown = isPlan ? this.preview?.changes ?? phase.changes : phase.changes;
    this.phases.push(phase);
    this.#diffs.push({ text: diff, contents: this.#contents(shown) });
    if (!isPlan) this.#objects.applied(completed(phase));
  }
  /** A retry is a part of the phase that it completes. */
  retried(unfinished) {
    const last = this.phases.pop();
    if (last) this.phases.push({ ...last, unfinished });
  }
  close(failure, outputs) {
    const { settings, subject, engine, phases, preview, seals, documents } = this;
    const masked = (notice) => ({ ...notice, message: this.#secrets.mask(notice.message) });
    const done = settings?.command === "plan" ? "planned" : settings?.destroy ? "destroyed" : "applied";
    const report = {
      schema: 1,
      status: failure ? "failed" : phases.length > 0 || this.movedState ? done : "no-changes",
      command: settings?.command,
      destroy: settings?.destroy ?? false,
      subject,
      engine,
      seconds: Math.round((performance.now() - this.#startedAt) / 100) / 10,
      phases: phases.map(ordered),
      preview: preview && this.#masked(preview),
      seals,
      objects: this.#objects.report(failure !== void 0 || settings?.command === "plan"),
      drift: [...this.#drift.values()],
      waits: this.#waits,
      documents,
      warnings: [...this.#warnings.values()].map(masked),
      failure: failure && masked(failure)
    };
    this.#listener({ type: "finished", report });
    const stopped = failure && phases.length === 0;
    const contents = stopped ? [this.#contents(this.#objects.pending())] : this.#diffs.map((diff) => diff.contents);
    return {
      report,
      diffs: this.#diffs.map(({ text }) => this.#shown(text)),
      releases: contents.map((each2) => this.#releases(each2)),
      outputs
    };
  }
  #shown(diff) {
    const withoutData = maskSecretData(withoutCount(diff), (address, key) => this.#secretObjects.mayHold(address, key));
    return shapeDiff(this.#secrets.mask(withoutData), this.settings?.diff ?? "full");
  }
  #contents(changes) {
    const addresses = new Set(addressesOf(changes));
    return {
      objects: this.#objects.of(changes),
      hooks: new Map([...this.hooks].filter(([address]) => addresses.has(address)))
    };
  }
  #releases(contents) {
    return releaseDiffs(contents, this.settings?.diff ?? "full", (text) => this.#secrets.mask(text));
  }
  #masked(preview) {
    const unseen = preview.unseen.map(({ address, reason }) => ({ address, reason: this.#secrets.mask(reason) }));
    const rejected = new Set(addressesOf(this.#objects.report(true).filter((object2) => object2.rejected)));
    const changes = inOrder(preview.changes).map(
      (change) => rejected.has(change.address) ? { ...change, checked: false, rejected: true } : change
    );
    return { ...preview, changes, unseen: inOrder(unseen) };
  }
};

// src/phases/review/stored.ts
var Changes = optional(array(object({ address: string(), action: string() })), []);
var Addresses = optional(array(object({ address: string() })), []);
var Text = optional(string());
var StoredSeal = lazy2(
  () => union([
    string(),
    null_(),
    array(StoredSeal),
    object({ digest: string(), open: record(string(), StoredSeal) })
  ])
);
var StoredReport = object({
  schema: literal(1),
  status: string(),
  command: optional(string()),
  destroy: optional(boolean(), false),
  subject: optional(
    object({ directory: string(), workspace: string(), commit: Text, tree: Text, state: Text })
  ),
  preview: optional(object({ complete: boolean(), changes: Changes, unseen: Addresses })),
  seals: optional(object({ salt: string(), values: record(string(), StoredSeal) })),
  phases: array(object({ changes: Changes, held: Changes, deferred: Addresses }))
});
function parseReview(text, file) {
  let json2;
  try {
    json2 = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw invalidInput(`reviewed: ${file} is not JSON. Give it the report of a plan.`);
  }
  const parsed = safeParse(StoredReport, json2);
  if (parsed.success) return parsed.output;
  if (is(object({ schema: pipe(number(), minValue(2)) }), json2))
    throw invalidInput(
      `reviewed: ${file} has schema ${json2.schema}, from a newer tf-crd-apply. Plan and apply with the same release.`
    );
  const part = getDotPath(parsed.issues[0]) ?? "its content";
  throw invalidInput(`reviewed: ${file} is not a report of tf-crd-apply: ${part} is missing or wrong.`);
}

// src/terraform/snapshot.ts
import fs from "node:fs";

// src/terraform/plan-file.ts
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var BEFORE_REFRESH = "tfstate-prev";
var AFTER_REFRESH = "tfstate";
async function statesIn(planFile, names) {
  try {
    const entries = unzipSync(await readFile(planFile), { filter: ({ name }) => names.includes(name) });
    const states = names.map((name) => JSON.parse(new TextDecoder().decode(entries[name])));
    return states.every((state) => Array.isArray(valueAt(state, "resources"))) ? states : void 0;
  } catch {
    return void 0;
  }
}
async function refreshesState(planFile) {
  const states = await statesIn(planFile, [BEFORE_REFRESH, AFTER_REFRESH]);
  return !states || !isDeepStrictEqual2(valueAt(states[0], "resources"), valueAt(states[1], "resources"));
}
async function withoutStored(planFile, hides) {
  const [state] = await statesIn(planFile, [AFTER_REFRESH]) ?? [];
  if (!state) return void 0;
  const { resources, ...rest } = state;
  const kept2 = Buffer.from(JSON.stringify({ ...rest, resources: resources.filter(({ type: type2 }) => !hides(type2)) }));
  const copy = `${planFile}.${randomUUID()}`;
  await writeFile(copy, zipSync({ ...unzipSync(await readFile(planFile)), [AFTER_REFRESH]: kept2 }), { mode: 384 });
  return copy;
}

// src/terraform/outdated-state.ts
var UNDECODABLE = /schema\s+version\s+\d+\s+for\s+(.+?)\s+in\s+state|unsupported\s+attribute/is;
var EVERY_TYPE = "*";
var OutdatedState = class extends RunError {
  constructor(engine) {
    super({
      reason: "plan-failed",
      message: `State holds resources in the form of an older provider, so this plan of a part of it cannot be checked.
Bring them up to date, and run again: ${engine} apply -refresh-only`
    });
  }
};
async function showDecodable(file, engine, show2) {
  const hidden = /* @__PURE__ */ new Set();
  for (let shownFile = file; shownFile; ) {
    try {
      return { shown: await show2(shownFile), lacksStored: hidden.size > 0 };
    } catch (error) {
      const found = error instanceof RunError && UNDECODABLE.exec(error.message);
      if (!found || hidden.has(EVERY_TYPE)) throw error;
      const type2 = found[1] && typeOf(found[1]);
      hidden.add(type2 && !hidden.has(type2) ? type2 : EVERY_TYPE);
      shownFile = await withoutStored(file, (each2) => hidden.has(each2) || hidden.has(EVERY_TYPE));
    }
  }
  throw new OutdatedState(engine);
}

// src/terraform/plan-json.ts
var NO_VALUES = {
  planned: /* @__PURE__ */ new Map(),
  stored: /* @__PURE__ */ new Map(),
  unrefreshed: /* @__PURE__ */ new Map(),
  relevant: /* @__PURE__ */ new Map(),
  secrets: []
};
var Attributes = nullish(custom((input) => typeof input === "object"));
var StateResource = object({
  address: string(),
  values: Attributes,
  sensitive_values: optional(unknown()),
  depends_on: optional(array(string()), []),
  schema_version: optional(number()),
  deposed_key: optional(string())
});
var StateModule = object({
  resources: optional(array(StateResource), []),
  child_modules: optional(array(lazy2(() => StateModule)), [])
});
var ResourceChange = object({
  address: string(),
  deposed: optional(string()),
  change: object({
    actions: array(string()),
    before: Attributes,
    after: Attributes,
    after_unknown: optional(unknown()),
    before_sensitive: optional(unknown()),
    after_sensitive: optional(unknown())
  })
});
var Declarations = optional(record(string(), object({ sensitive: optional(boolean()) })), {});
var Plan = object({
  resource_changes: optional(array(ResourceChange), []),
  resource_drift: optional(array(ResourceChange), []),
  relevant_attributes: fallback(
    array(object({ resource: string(), attribute: array(union([string(), number()])) })),
    []
  ),
  timestamp: optional(string()),
  prior_state: optional(object({ values: optional(object({ root_module: StateModule })) })),
  variables: optional(record(string(), object({ value: optional(unknown()) })), {}),
  configuration: optional(object({ root_module: optional(object({ variables: Declarations })) }))
});
var resourcesIn = ({ resources, child_modules }) => [
  ...resources,
  ...child_modules.flatMap(resourcesIn)
];
function secretsOfChange({ address, change }) {
  const current = markedLeaves(change.after, change.after_sensitive);
  const old = change.actions[0] === "no-op" ? [] : markedLeaves(change.before, change.before_sensitive);
  return [...secretsAmong(address, current), ...secretsAmong(address, old, current)];
}
function readPlanJson(json2) {
  const parsed = safeParse(Plan, json2);
  if (!parsed.success) return void 0;
  const { resource_changes, resource_drift, relevant_attributes, timestamp: timestamp2, prior_state, variables, configuration } = parsed.output;
  const planned = resource_changes.filter(({ deposed }) => !deposed).map(
    ({ address, change }) => ({
      address,
      actions: change.actions,
      after: change.after ?? void 0,
      before: change.before ?? void 0,
      unknown: change.after_unknown,
      sensitive: change.after_sensitive,
      createsFirst: change.actions.join() === "create,delete"
    })
  );
  const prior = prior_state?.values ? resourcesIn(prior_state.values.root_module) : [];
  const stored = prior.filter(({ deposed_key }) => !deposed_key).map(
    ({ address, values, depends_on, schema_version }) => ({
      address,
      values: values ?? {},
      dependsOn: depends_on,
      schemaVersion: schema_version
    })
  );
  const relevant = [...groupBy(relevant_attributes, ({ resource }) => resource)];
  const sensitive = Object.entries(configuration?.root_module?.variables ?? {}).filter(([, { sensitive: sensitive2 }]) => sensitive2);
  return {
    planned: new Map(planned.map((instance) => [instance.address, instance])),
    stored: new Map(stored.map((instance) => [instance.address, instance])),
    unrefreshed: new Map(resource_drift.map(({ address, change }) => [address, change.before ?? {}])),
    relevant: new Map(relevant.map(([address, each2]) => [address, each2.map(({ attribute: attribute2 }) => attribute2)])),
    timestamp: timestamp2,
    secrets: [
      ...sensitive.flatMap(([name]) => leavesOf2(variables[name]?.value)).map(({ text }) => text),
      ...[...resource_changes, ...resource_drift].flatMap(secretsOfChange),
      ...prior.flatMap(
        ({ address, values, sensitive_values }) => secretsAmong(address, markedLeaves(values, sensitive_values))
      )
    ]
  };
}
var upcomingInstances = ({ planned }) => [...planned.values()].flatMap(({ address, after }) => after ? [{ address, values: after }] : []);

// src/terraform/state-json.ts
var State = object({
  resources: nullish(
    array(
      object({
        module: optional(string()),
        mode: string(),
        type: string(),
        name: string(),
        instances: array(
          object({
            index_key: optional(union([string(), number()])),
            attributes: optional(custom((input) => typeof input === "object" && input !== null)),
            dependencies: optional(array(string()), []),
            sensitive_attributes: fallback(array(array(object({ value: unknown() }))), []),
            deposed: optional(string())
          })
        )
      })
    ),
    []
  )
});
var untyped = (value) => valueAt(value, "type") !== void 0 && valueAt(value, "value") !== void 0 ? valueAt(value, "value") : value;
var leavesAt = (attributes, steps) => {
  const [first = "", ...rest] = steps.map(({ value }) => String(untyped(value)));
  return leavesOf2(valueAt(untyped(attributes[first]), ...rest), rest.at(-1) ?? first);
};
function readStateJson(json2) {
  const parsed = safeParse(State, json2);
  if (!parsed.success) return void 0;
  const all = parsed.output.resources.flatMap(({ module, mode, type: type2, name, instances }) => {
    const resource = [module, mode === "data" && "data", type2, name].filter(Boolean).join(".");
    return instances.filter(({ deposed }) => !deposed).map(({ index_key, attributes = {}, dependencies, sensitive_attributes }) => ({
      address: resource + formatKey(index_key),
      values: type2 === "kubernetes_manifest" ? { manifest: untyped(attributes.manifest) } : attributes,
      dependsOn: dependencies,
      marked: sensitive_attributes.flatMap((steps) => leavesAt(attributes, steps))
    }));
  });
  return {
    instances: all.map(({ address, values, dependsOn }) => ({ address, values, dependsOn })),
    secrets: all.flatMap(({ address, marked: marked2 }) => secretsAmong(address, marked2))
  };
}
var Outputs = record(string(), object({ sensitive: boolean(), value: optional(unknown()) }));
function readOutputsJson(json2) {
  const parsed = safeParse(Outputs, json2);
  if (!parsed.success) return void 0;
  const open = Object.entries(parsed.output).filter(([, { sensitive }]) => !sensitive);
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]));
}

// src/terraform/snapshot.ts
var LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m;
var INVITATION = /\n+You can apply this plan to save these new output values[^.]*\.\s*$/;
function snapshotOf({
  request,
  file,
  transcript,
  place,
  reading,
  root,
  engine,
  args,
  runner,
  onSecrets
}) {
  const { changes, drift, diagnostics, errors, outputsChange } = transcript;
  const directory = place.directory ?? root;
  const isSaved = errors.length === 0 || fs.existsSync(file);
  const unshadowed = (text) => place.directory ? text.replaceAll(place.directory, () => root) : text;
  const showJson = (show2) => showDecodable(file, engine, (each2) => show2(args.show("-json", each2)));
  const values = lazy(async () => {
    if (!isSaved) return NO_VALUES;
    const { shown, lacksStored } = await showJson((words) => runner.json(words, readPlanJson, reading)).catch(
      (error) => {
        if (error instanceof OutdatedState && errors.length > 0) return { shown: NO_VALUES, lacksStored: true };
        throw error;
      }
    );
    onSecrets(shown.secrets);
    if (!lacksStored) return shown;
    const { instances, secrets } = await runner.json(args.statePull(), readStateJson);
    onSecrets(secrets);
    const pulled = instances.map((instance) => [instance.address, instance]);
    return { ...shown, stored: new Map([...pulled, ...shown.stored]) };
  });
  return {
    request,
    file,
    directory,
    changes,
    drift,
    diagnostics,
    errors,
    outputsChange,
    values,
    jsonFile: lazy(async () => {
      const { shown: text } = await showJson((words) => runner.text(words, "plan-failed", reading));
      fs.writeFileSync(`${file}.json`, unshadowed(text), { mode: 384 });
      return `${file}.json`;
    }),
    diff: lazy(async () => {
      const text = isSaved ? await runner.text(args.show("-no-color", file), "plan-failed", reading) : "";
      return unshadowed(text.replace(LEGEND, "").replace(INVITATION, ""));
    }),
    refreshesState: () => refreshesState(file)
  };
}
var readableValues = (plan) => plan.values().catch(() => NO_VALUES);

// src/terraform/stream.ts
var Resource = object({ addr: string() });
var ChangeLine = object({
  type: picklist(["planned_change", "resource_drift"]),
  change: object({ resource: Resource, action: string(), reason: optional(string()) })
});
var HookLine = object({
  type: picklist(["apply_start", "apply_progress", "apply_complete", "apply_errored"]),
  "@timestamp": string(),
  hook: object({ resource: Resource, action: string() })
});
var DiagnosticLine = object({
  type: literal("diagnostic"),
  diagnostic: object({
    severity: picklist(["error", "warning"]),
    summary: string(),
    detail: optional(string(), ""),
    address: optional(string()),
    range: optional(object({ filename: string(), start: object({ line: number() }) }))
  })
});
var Line = variant("type", [
  ChangeLine,
  HookLine,
  DiagnosticLine,
  object({
    type: literal("provision_progress"),
    hook: object({ resource: Resource, output: optional(string(), "") })
  }),
  object({
    type: picklist(["action_start", "action_progress", "action_complete", "action_errored"]),
    "@message": string(),
    hook: object({ action: Resource })
  }),
  object({ type: literal("outputs"), outputs: record(string(), object({ action: optional(string()) })) }),
  object({ type: literal("log"), state: record(string(), unknown()) })
]);
var REFRESH = /"type":"refresh_(?:start|complete)"}$/;
var REMOTE_RUN = /Running (plan|apply) in |Preparing the remote (plan|apply)|Saving a generated plan is currently not supported/;
function parseJson2(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function changeOf({ resource, action, reason }) {
  const known2 = ACTIONS.find((each2) => each2 === action);
  return { address: resource.addr, action: known2 ?? "replace", ...reason && { reason } };
}
var isManaged = (address) => parseAddress(address).resource?.mode === "managed";
var Transcript = class {
  changes = [];
  drift = [];
  diagnostics = [];
  failed = /* @__PURE__ */ new Set();
  outputsChange = false;
  remote = false;
  /** The state, which the engine prints when it can save it nowhere. */
  stateDump;
  /** For each address, the steps of an apply that completed. */
  #completed = /* @__PURE__ */ new Map();
  #startedAt = /* @__PURE__ */ new Map();
  #listeners;
  constructor(listeners = {}) {
    this.#listeners = listeners;
  }
  get errors() {
    return this.diagnostics.filter(({ severity }) => severity === "error");
  }
  get warnsOfResources() {
    return this.diagnostics.some(({ address, location }) => address || location);
  }
  /** Takes in one line. Lines of other types are skipped. */
  read(text) {
    if (REFRESH.test(text)) return;
    const parsed = safeParse(Line, parseJson2(text));
    if (parsed.success) this.#readLine(parsed.output);
    else this.remote ||= REMOTE_RUN.test(text) && !/"(hook|change)":/.test(text);
  }
  /** Whether a failed apply carried a change out in full. Only `stored` tells of those that have no step. */
  finished({ address, action }, stored) {
    if (this.failed.has(address)) return false;
    if (action === "move" || action === "import") return stored?.has(address) === true;
    if (action === "remove" || action === "forget") return stored?.has(address) === false;
    const steps = action === "replace" ? ["delete", "create"] : [action];
    return steps.every((step) => this.#completed.get(address)?.has(step));
  }
  #readLine(line) {
    const { emit } = this.#listeners;
    if ("change" in line) {
      if (isManaged(line.change.resource.addr))
        (line.type === "planned_change" ? this.changes : this.drift).push(changeOf(line.change));
    } else if (line.type === "diagnostic") this.#readDiagnostic(line);
    else if (line.type === "outputs")
      this.outputsChange = Object.values(line.outputs).some(({ action }) => action && action !== "noop");
    else if (line.type === "log") this.stateDump = line.state;
    else if (line.type === "provision_progress")
      emit?.({ type: "provisioner", address: line.hook.resource.addr, text: line.hook.output });
    else if ("@message" in line) emit?.({ type: "provisioner", address: line.hook.action.addr, text: line["@message"] });
    else this.#readHook(line);
  }
  #readDiagnostic({ diagnostic: { range, ...rest } }) {
    const location = range && { file: range.filename.replaceAll("\\", "/"), line: range.start.line };
    this.diagnostics.push({ ...rest, location });
    this.remote ||= REMOTE_RUN.test(rest.summary) && !rest.address;
  }
  #readHook({ type: type2, hook: { action, resource }, "@timestamp": timestamp2 }) {
    const address = resource.addr;
    const step = `${action} ${address}`;
    const now = Date.parse(timestamp2);
    if (type2 === "apply_errored") this.failed.add(address);
    if (type2 === "apply_complete") this.#completed.set(address, new Set(this.#completed.get(address)).add(action));
    if (action === "read" || action === "noop") return;
    if (type2 === "apply_start") {
      this.#startedAt.set(step, now);
      this.#listeners.onStart?.(address, action);
      return;
    }
    const state = type2 === "apply_progress" ? "running" : type2 === "apply_complete" ? "done" : "failed";
    const seconds = (now - (this.#startedAt.get(step) ?? now)) / 1e3;
    this.#listeners.emit?.({ type: "progress", address, action, state, seconds });
  }
};

// src/setup/inputs.ts
import fs3 from "node:fs";
import path2 from "node:path";

// src/configuration/assignments.ts
var STRUCTURED_SETTINGS = [
  "allowed_account_ids",
  "assume_role",
  "assume_role_with_web_identity",
  "config_paths",
  "endpoints",
  "forbidden_account_ids",
  "headers",
  "impersonate_service_account_delegates",
  "labels",
  "shared_config_files",
  "shared_credentials_files"
];
var assignment = (name, expression) => `${name} = (
${expression}
)
`;
var escaped = (text) => text.replace(/["\\$%\p{Cc}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
var backendFile = (name, value) => ({
  name: "value.tfbackend",
  text: assignment(name, STRUCTURED_SETTINGS.includes(name) ? value : `"${escaped(value)}"`)
});
var isOverride = ({ name }) => /(^|_)override\.(tf|tofu)(\.json)?$/.test(name);
async function variableFile(name, value, rootFiles) {
  const parse4 = await loadParser();
  const declaring = rootFiles.filter(({ text: text2 }) => text2.includes("variable") && text2.includes(name));
  const blocks = [...declaring.filter((file) => !isOverride(file)), ...declaring.filter(isOverride)].flatMap(parse4).filter(({ type: type3, labels }) => type3 === "variable" && labels[0] === name);
  const header = new RegExp(`^\\s*variable\\s+"?${name}"?\\s*\\{`, "m");
  if (blocks.length === 0 && !declaring.some(({ text: text2 }) => header.test(text2))) return void 0;
  const type2 = blocks.map(({ attributes }) => bareText(attributes.get("type"))).findLast(Boolean) ?? "string";
  if (/^[\s(]*(string|number|bool)[\s)]*$/.test(type2))
    return { name: "value.tfvars.json", text: JSON.stringify({ [name]: value }) };
  const text = assignment(name, value);
  const [written] = parse4({ name: "value", text: `locals {
${text}}
` });
  if (written && written.attributes.size > 1) throw invalidInput(`var: the value of ${name} is not one expression.`);
  return { name: "value.tfvars", text };
}

// src/options/read-once.ts
import fs2 from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
var LIMIT_MB = 64;
var LIMIT = LIMIT_MB * 1024 * 1024;
var contentOf = memoize((file) => buffer(fs2.createReadStream(file, { end: LIMIT })));
async function readOnce(name, file, directory) {
  const resolved = path.resolve(directory, file);
  const content = await contentOf(resolved).catch((error) => {
    const code = textAt(error, "code");
    const problem = code === "ENOENT" ? `there is no file ${file}` : `${file} cannot be read: ${code}`;
    throw invalidInput(`${name}: ${problem} (looked for ${resolved}).`);
  });
  if (content.length > LIMIT) throw invalidInput(`${name}: ${file} is over ${LIMIT_MB} MB, the most that is read.`);
  return content;
}

// src/setup/inputs.ts
var PrivateFiles = class {
  /** What the user calls each file. */
  names = /* @__PURE__ */ new Map();
  #directory;
  #scratch;
  #rootFiles;
  constructor(directory, engine, scratch) {
    this.#directory = directory;
    this.#scratch = scratch;
    this.#rootFiles = lazy(() => readModuleFiles(directory, ".", engine));
  }
  /** One flag for each, so that the later of two values still wins. */
  async words(flags) {
    const words = [];
    for (const flag of flags) words.push(wordOf(await this.#replace(flag)));
    return words;
  }
  async #replace(flag) {
    const { name, value } = flag;
    if (!value || !["var", "var-file", "backend-config"].includes(name)) return flag;
    const [, key, text = ""] = /^([^=]*)=(.*)$/s.exec(value) ?? [];
    if (name === "var-file" || name === "backend-config" && key === void 0)
      return { name, value: this.#write(path2.basename(value), await readOnce(name, value, this.#directory), value) };
    if (!key || !/^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u.test(key))
      throw invalidInput(`${name}: an item is not NAME=VALUE, with no space before the equals sign.`);
    const file = name === "var" ? await variableFile(key, text, this.#rootFiles()) : backendFile(key, text);
    if (!file) return { name, value: `${key}=` };
    const copy = this.#write(file.name, file.text, `<value for ${name === "var" ? "var" : "backend"}.${key}>`);
    return { name: name === "var" ? "var-file" : name, value: copy };
  }
  /** The engine tells JSON from HCL by the file's name. */
  #write(name, content, known2) {
    const file = path2.join(fs3.mkdtempSync(path2.join(this.#scratch, "input-")), name);
    fs3.writeFileSync(file, content, { mode: 384 });
    this.names.set(file, known2);
    return file;
  }
};
async function readInputs(settings, inherited, engine, scratch) {
  const files = new PrivateFiles(settings.workingDirectory, engine, scratch);
  const flags = [...inherited.variables, ...flagsOf("var-file", settings.varFiles), ...flagsOf("var", settings.vars)];
  return {
    variables: await files.words(flags),
    pairs: valuesOf({ flags }, "var"),
    init: await files.words([...inherited.init, ...flagsOf("backend-config", settings.backendConfig)]),
    plan: inherited.plan.map(wordOf),
    apply: inherited.apply.map(wordOf),
    fileNames: files.names
  };
}

// src/run/checks/check.ts
var isFailure = (finding) => "reason" in finding;

// src/run/checks/policy.ts
import fs4 from "node:fs";
async function checkPolicy({ settings, host, recorder }, { role, plan, objects }) {
  const [program, ...words] = settings.policyCommand ?? [];
  const isSkipped = role === "blocked" || settings.command === "plan" && (role === "phase" || role === "part");
  if (!program || isSkipped) return [];
  const partial = {
    message: "The policy has seen only a part of the plan. An apply gives it each later plan, before that is applied."
  };
  if (plan.errors.length > 0 && !fs4.existsSync(plan.file)) return [partial];
  const [engineFile] = await Promise.all([plan.jsonFile(), plan.values()]);
  const file = objects ? engineFile.replace(/\.json$/, ".objects.json") : engineFile;
  if (objects) fs4.writeFileSync(file, withObjectChanges(fs4.readFileSync(engineFile, "utf8"), objects), { mode: 384 });
  const options = { cwd: settings.startDirectory, env: host.env, signal: host.signal };
  const result = await runProcess(program, [...words, file], options).catch(messageOf);
  if (host.signal.aborted) throw interrupted();
  if (typeof result === "string")
    return [{ reason: "policy-denied", message: `policy-command: ${program} could not be run: ${result}` }];
  const { ok: ok2, ending, stdout, stderr } = result;
  const output = `${stdout}
${stderr}`.trim();
  const subject = role === "preview" ? "the preview" : "the plan";
  recorder.note(`Policy: ${subject} is ${ok2 ? "allowed" : "denied"}${output && `
${indented([output])}`}`);
  if (ok2) return plan.errors.length > 0 ? [partial] : [];
  return [
    {
      reason: "policy-denied",
      message: `The policy denies ${subject}: ${program} ${ending}. Its reasons are in the log.`
    }
  ];
}

// src/run/execute.ts
import fs21 from "node:fs";
import os5 from "node:os";
import path17 from "node:path";

// src/explain/applied.ts
function describeApplied(phases, { movedState, state, engine }) {
  const [owed, unsent] = [[...state.pendingReplace], [...state.unsent]];
  const done = phases.flatMap(completed);
  const finished = new Set(addressesOf(done));
  const unfinished = unique(phases.flatMap((phase) => phase.unfinished ?? [])).filter(
    (address) => !finished.has(address)
  );
  if (phases.length === 0 && !movedState) return "Nothing was changed.";
  return [
    done.length > 0 ? `Already applied:
${indented(done.map(describeChange), 30)}` : "No change was completed.",
    movedState && "Pending moves were recorded in state.",
    unfinished.length > 0 && `Not completed: ${inline(unfinished, 10)}.`,
    unsent.length > 0 && `The provider wrote a failed update to state, so no plan shows it while the body stays the same. Run this first, and the next apply sends the body to the object as it is:
${indented(
      unsent.map((address) => `${engine?.name} state rm ${shellWord(address)}`),
      1e3
    )}`,
    owed.length > 0 && `A replace_triggered_by trigger was applied, and no later plan will show what it triggers. Give the next run these as replace:
${indented(owed, 1e3)}`
  ].filter(Boolean).join("\n");
}

// src/configuration/providers.ts
var requiredProviders = (module) => module.allBlocks.filter(({ type: type2 }) => type2 === "terraform").flatMap((settings) => blocksOf(settings, "required_providers")).flatMap(({ attributes }) => [...attributes]);
var requirements = memoize(
  (module) => requiredProviders(module).map(([name, value]) => [
    name,
    String(value.fields()?.get("source")?.constant() ?? name).split("/").at(-1)?.toLowerCase() ?? name
  ])
);
var versionConstraints = ({ modules }, type2) => [...modules.values()].flatMap((module) => [
  ...requiredProviders(module).filter(([name]) => typeIn(module, name) === type2).map(([, value]) => value.fields()?.get("version") ?? value),
  ...module.allBlocks.filter((block2) => block2.type === "provider" && typeIn(module, block2.labels[0] ?? "") === type2).map(({ attributes }) => attributes.get("version"))
]).map((expression) => expression?.constant()).filter((constraint) => typeof constraint === "string");
var typeIn = (module, name) => requirements(module).find(([local]) => local === name)?.[1] ?? name;
var nameIn = (module, type2) => requirements(module).find(([, each2]) => each2 === type2)?.[0] ?? type2;
function resolveProvider(configuration, module, reference) {
  const [name = "", alias] = reference.replace(/\[.*/s, "").split(".");
  const suffix = alias ? `.${alias}` : "";
  const type2 = typeIn(module, name);
  const block2 = module.blocks.get(`provider.${name}${suffix}`);
  const configured = block2 && (block2.blocks.length > 0 || [...block2.attributes.keys()].some((key) => key !== "alias"));
  const callAddress = module.prefix.slice(0, -1);
  const caller = module.prefix === "" || configured ? void 0 : configuration.moduleOf(callAddress);
  if (!caller) return { id: `${module.prefix}provider.${type2}${suffix}`, type: type2, prefix: module.prefix, block: block2 };
  const passed = configuration.block(callAddress)?.attributes.get("providers")?.fields()?.get(name + suffix);
  return resolveProvider(configuration, caller, bareText(passed) ?? nameIn(caller, type2) + suffix);
}
function providerOf(configuration, address) {
  const implied = typeOf(address).split("_")[0] ?? "";
  const reference = bareText(configuration.block(address)?.attributes.get("provider")) ?? implied;
  const module = configuration.moduleOf(address) ?? configuration.modules.get("");
  return module ? resolveProvider(configuration, module, reference) : { id: `provider.${implied}`, type: implied, prefix: "" };
}
var talksToCluster = ({ type: type2 }) => ["kubernetes", "helm", "kubectl", "kustomization"].includes(type2);
function providerById(configuration, id) {
  const [, prefix = "", type2 = "", alias = ""] = /^(.*?)provider\.([^.]+)(\..+)?$/.exec(id) ?? [];
  const module = configuration.modules.get(prefix);
  return module && resolveProvider(configuration, module, nameIn(module, type2) + alias);
}
function localNameOf(configuration, { prefix, type: type2 }) {
  const module = configuration.modules.get(prefix);
  return module ? nameIn(module, type2) : type2;
}

// src/kubernetes/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node2 = new Node(value);
    if (this.#head) {
      this.#tail.next = node2;
      this.#tail = node2;
    } else {
      this.#head = node2;
      this.#tail = node2;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index2) => {
            const promise = generator(function_, value, index2);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/kubernetes/login.ts
import { execFile } from "node:child_process";
var TIMEOUT_MS = 3e4;
var Credential = object({
  status: object({
    token: optional(string()),
    clientCertificateData: optional(string()),
    clientKeyData: optional(string())
  })
});
var NoAccess = class extends Error {
};
function logIn({ apiVersion, command: command2, args, env: extra }, { cwd, env, signal: signal3 }) {
  const info = JSON.stringify({ apiVersion, kind: "ExecCredential", spec: { interactive: false } });
  const options = { cwd, env: { ...env, ...extra, KUBERNETES_EXEC_INFO: info }, signal: signal3, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const child = execFile(command2, args, { ...options, killSignal: "SIGKILL" }, (error, stdout) => {
      if (error)
        return reject(
          new NoAccess(`the login program ${command2} ${error.killed ? "took too long" : `failed (${error.code})`}`)
        );
      try {
        resolve(parse(Credential, JSON.parse(stdout)).status);
      } catch {
        reject(new NoAccess(`the login program ${command2} gave no credential`));
      }
    });
    child.stdin?.end();
  });
}

// src/kubernetes/client.ts
var AT_ONCE = 8;
var PAUSES_MS = [100, 200, 400, 800];
var LONGEST_PAUSE_MS = 2e3;
var LONGEST_DRY_RUN_PAUSE_MS = 1e4;
var REFUSALS = { 401: "Unauthorized", 403: "Forbidden" };
var TransientApiError = class extends Error {
  status;
  constructor(message, status) {
    super(message);
    this.status = status;
  }
};
var ApiTimeout = class extends TransientApiError {
};
function parseBody(body) {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new TransientApiError("its answer was not that of an API server");
  }
}
var askAgainForRead = ({ status, retryAfterMs: retryAfterMs2 }) => (status === 429 || status >= 500) && retryAfterMs2 <= LONGEST_PAUSE_MS;
var askAgainForDryRun = ({ status, retryAfterMs: retryAfterMs2 }) => [429, 502, 503].includes(status) && retryAfterMs2 <= LONGEST_DRY_RUN_PAUSE_MS;
var isApiError = (error) => error instanceof TransientApiError || error instanceof NoAccess;
var Client = class {
  #connect;
  #signal;
  #limit = pLimit(AT_ONCE);
  #connection;
  #notBefore = 0;
  constructor(connect2, signal3) {
    this.#connect = connect2;
    this.#signal = signal3;
  }
  get(path18, accept = "application/json", timeoutMs) {
    return this.#limit(async () => {
      if (Date.now() < this.#notBefore) throw new TransientApiError("it asked for a pause");
      const { status, body, retryAfterMs: retryAfterMs2 } = await this.#ask((to) => to.get(path18, accept, timeoutMs));
      if (status === 404) return void 0;
      if (status === 200) return parseBody(body);
      if (REFUSALS[status]) throw new NoAccess(`it answered ${status} ${REFUSALS[status]}`);
      this.#notBefore = Date.now() + retryAfterMs2;
      throw new TransientApiError(`it answered ${status}`, status);
    });
  }
  fetch(path18, accept) {
    return this.#limit(() => this.#ask((to) => to.get(path18, accept)));
  }
  dryRun(write) {
    return this.#limit(() => this.#ask((to) => to.dryRun(write), askAgainForDryRun));
  }
  async server() {
    return (await this.#connected()).server;
  }
  async #ask(request, askAgain = askAgainForRead) {
    for (const pauseMs of PAUSES_MS) {
      const answer = await this.#askOnce(request).catch((error) => {
        if (!(error instanceof TransientApiError) || error instanceof ApiTimeout || this.#signal?.aborted) throw error;
      });
      if (answer && !askAgain(answer)) return answer;
      await sleep(Math.max(pauseMs, answer?.retryAfterMs ?? 0));
    }
    return this.#askOnce(request);
  }
  /** A 401 gets one new login, which all the requests that met it share. */
  async #askOnce(request) {
    const first = this.#connected();
    const answer = await request(await first);
    if (answer.status !== 401) return answer;
    if (this.#connection === first) this.#connection = void 0;
    return request(await this.#connected());
  }
  /** A failed login is not kept: a later plan may bring what it lacked. */
  #connected() {
    this.#connection ??= this.#connect().catch((error) => {
      this.#connection = void 0;
      throw error instanceof NoAccess ? error : new NoAccess("its credentials or certificates cannot be read");
    });
    return this.#connection;
  }
};

// src/kubernetes/discovery.ts
var Group = object({ versions: array(object({ version: string() })) });
var Resources = object({
  resources: array(object({ name: string(), kind: string(), namespaced: boolean() }))
});
var Names = object({ items: array(object({ metadata: object({ name: string() }) })) });
var Definition = object({
  spec: object({ names: object({ kind: string() }) }),
  status: object({
    conditions: nullish(
      array(object({ type: string(), status: string(), message: optional(string(), "") })),
      []
    )
  })
});
var CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
var POLL_TIMEOUT_MS = 5e3;
var NAMES_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
async function read(client, schema2, path18, accept, timeoutMs) {
  const body = await client.get(path18, accept, timeoutMs);
  if (body === void 0) return void 0;
  const parsed = safeParse(schema2, body);
  if (!parsed.success) throw new TransientApiError("its answer was not that of an API server");
  return parsed.output;
}
var rootOf = (group, version) => group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${encodeURIComponent(version)}`;
async function kindsOf(client, group, timeoutMs) {
  const versions = group ? (await read(client, Group, `/apis/${encodeURIComponent(group)}`, void 0, timeoutMs))?.versions ?? [] : [{ version: "v1" }];
  const lists = await Promise.all(
    versions.map(async ({ version }) => {
      const ifDown = (error) => {
        if (!(error instanceof TransientApiError && error.status === 503)) throw error;
      };
      const resources = (await read(client, Resources, rootOf(group, version), void 0, timeoutMs).catch(ifDown))?.resources ?? [];
      return resources.filter(({ name }) => !name.includes("/")).map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }));
    })
  );
  return lists.flat();
}
async function discover(client, types2, timeoutMs) {
  return (await Promise.all(unique(types2.map(({ group }) => group)).map((group) => kindsOf(client, group, timeoutMs)))).flat();
}
async function refusedCrds(client, types2, served) {
  const groups = new Set(types2.map(({ group }) => group));
  const working = new Set(served.map(({ plural: plural2, group }) => `${plural2}.${group}`));
  const names = (await read(client, Names, CRDS, NAMES_ONLY))?.items.map(({ metadata }) => metadata.name) ?? [];
  const found = await Promise.all(
    names.map(async (name) => {
      const group = name.slice(name.indexOf(".") + 1);
      if (!groups.has(group) || working.has(name)) return [];
      const definition = await read(client, Definition, `${CRDS}/${name}`);
      const refusal2 = definition?.status.conditions.find(
        ({ type: type2, status }) => type2 === "NamesAccepted" && status === "False"
      );
      return definition && refusal2 ? [{ name, group, kind: definition.spec.names.kind, complaint: refusal2.message }] : [];
    })
  );
  return found.flat();
}
async function unavailableApis(client, types2) {
  const found = await Promise.all(
    unique(types2.map(({ group }) => group).filter(Boolean)).map(async (group) => {
      const { versions = [] } = await read(client, Group, `/apis/${encodeURIComponent(group)}`) ?? {};
      const answers = await Promise.all(
        versions.map(({ version }) => client.fetch(rootOf(group, version), "application/json"))
      );
      return versions.filter((_, index2) => answers[index2]?.status === 503).map(({ version }) => `${group}/${version}`);
    })
  );
  return found.flat();
}

// src/kubernetes/releases.ts
import { gunzipSync } from "node:zlib";
var Files = nullish(array(object({ name: string(), data: nullish(string(), "") })), []);
var Hook = object({ path: string(), manifest: string(), events: nullish(array(string()), []) });
var Release = object({
  version: number(),
  info: object({ status: string() }),
  manifest: optional(string(), ""),
  hooks: nullish(array(Hook), []),
  /** The user's values, write-only ones too. */
  config: optional(unknown()),
  chart: object({
    metadata: object({ dependencies: nullish(array(unknown()), []) }),
    templates: Files,
    files: Files,
    values: optional(unknown())
  })
});
var Labels = object({ version: string(), status: string() });
var History = object({
  items: nullish(array(object({ metadata: object({ name: string(), labels: Labels }) })), [])
});
var Named = object({ metadata: object({ name: pipe(string(), startsWith("sh.helm.release.v1.")) }) });
var Holder = object({ data: object({ release: string() }) });
function storageOf(driver) {
  if (!driver || /^secrets?$/i.test(driver)) return "secrets";
  return /^configmaps?$/i.test(driver) ? "configmaps" : void 0;
}
function decodeRecord(encoded) {
  try {
    return parse(Release, JSON.parse(gunzipSync(Buffer.from(encoded, "base64")).toString()));
  } catch {
    return void 0;
  }
}
var recordIn = ({ data: { release } }, storage) => decodeRecord(storage === "secrets" ? Buffer.from(release, "base64").toString() : release);
function fieldsOf2(message, number2) {
  let at2 = 0;
  const varint = () => {
    const byte = message[at2++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * varint();
  };
  const fields = [];
  while (at2 < message.length) {
    const [tag, length] = [varint(), varint()];
    if (tag >> 3 === number2) fields.push(message.subarray(at2, at2 + length));
    at2 += length;
  }
  return fields;
}
var isProtobuf = (body) => body.toString("latin1", 0, 4) === "k8s\0";
var storesRecord = (body) => isProtobuf(body) || body.length > 0 && is(Named, JSON.parse(body.toString()));
function sentRecord(body, storage) {
  if (!isProtobuf(body)) return recordIn(parse(Holder, JSON.parse(body.toString())), storage);
  const [release] = fieldsOf2(body.subarray(4), 2).flatMap((object2) => fieldsOf2(object2, 2)).flatMap((entry) => fieldsOf2(entry, 2));
  return release && decodeRecord(release.toString());
}
async function readRelease(client, storage, { name, namespace }, which) {
  const collection = `/api/v1/namespaces/${encodeURIComponent(namespace)}/${storage}`;
  const query = new URLSearchParams({ labelSelector: `name=${name},owner=helm` });
  const { items = [] } = await read(client, History, `${collection}?${query}`, NAMES_ONLY) ?? {};
  const history = items.map(({ metadata }) => metadata).sort((a, b) => +b.labels.version - +a.labels.version);
  const chosen = history.find(({ labels }) => which === "last" || labels.status === "deployed") ?? history[0];
  if (!chosen || chosen.labels.status === "uninstalled") return void 0;
  const holder = await read(client, Holder, `${collection}/${encodeURIComponent(chosen.name)}`);
  return holder && recordIn(holder, storage);
}
var hasSubcharts = ({ chart, manifest }) => chart.metadata.dependencies.length > 0 || /^# Source: [^/\n]+\/charts\//m.test(manifest);
var hasCrdsFolder = ({ chart }) => chart.files.some(({ name }) => name.startsWith("crds/"));

// src/configuration/value-flow.ts
var argumentsOf = (block2) => expressionsIn({
  ...block2,
  attributes: new Map([...block2.attributes].filter(([name]) => name !== "depends_on")),
  blocks: block2.blocks.filter(({ type: type2 }) => type2 !== "provisioner")
});
function valueNodes(configuration) {
  const nodes = /* @__PURE__ */ new Map();
  for (const { prefix, locals, blocks } of configuration.modules.values()) {
    const add = (node2, expressions, isResource = false, repetition) => void nodes.set(prefix + node2, { prefix, expressions, isResource, repetition });
    for (const [name, expression] of locals) add(`local.${name}`, [expression]);
    for (const [name, block2] of blocks) {
      const repetition = block2.attributes.get("for_each");
      if (["resource", "data", "ephemeral", "output"].includes(block2.type))
        add(name, argumentsOf(block2), block2.type === "resource", repetition ?? block2.attributes.get("count"));
      for (const [variable, given] of block2.type === "module" ? block2.attributes : [])
        add(`${name}.var.${variable}`, repetition && /\beach\./.test(given.text) ? [given, repetition] : [given]);
    }
  }
  return nodes;
}
function nodeOf(prefix, [root, name, third]) {
  if (root === "module") return `${prefix}module.${name}.output.${third ?? ""}`;
  return prefix + [root, name, ...root === "data" || root === "ephemeral" ? [third] : []].join(".");
}
var ValueFlow = class {
  #graph;
  #nodes;
  #reads = memoize(
    ({ prefix, expressions }) => expressions.flatMap((expression) => expression.references()).map(({ names }) => nodeOf(prefix, names))
  );
  constructor(configuration, graph) {
    this.#graph = graph;
    this.#nodes = valueNodes(configuration);
  }
  /** The nodes that call one of these functions. */
  callers(functions) {
    const call = new RegExp(`\\b(${functions.join("|")})\\s*\\(`);
    const calls = (expression) => call.test(expression.text) && expression.calls().some(({ name }) => functions.includes(name));
    return [...this.#nodes].filter(([, { expressions }]) => expressions.some(calls)).map(([node2]) => node2);
  }
  /** The resources that are among the sources or take a value from one, but not by way of another resource. */
  readers(sources) {
    return [...this.#reached(sources, false)].filter((node2) => this.#nodes.get(node2)?.isResource);
  }
  /** The sources, and every node that takes a value from one, by any way. */
  influenced(sources) {
    return this.#reached(sources, true);
  }
  #reached(sources, throughResources) {
    const reached = new Set(sources);
    const gives = (node2) => reached.has(node2) && (!this.#nodes.get(node2)?.isResource || throughResources);
    const isGiven2 = (read3) => read3.endsWith(".") ? [...reached].some((node2) => node2.startsWith(read3)) : gives(read3);
    const candidates = [...this.#graph.downstream(sources)];
    for (let size = 0; size < reached.size; ) {
      size = reached.size;
      for (const name of candidates) {
        const node2 = this.#nodes.get(name);
        if (node2 && !reached.has(name) && this.#reads(node2).some(isGiven2)) reached.add(name);
      }
    }
    return reached;
  }
  /**
   * The resources whose changes can leave a block's `for_each` or `count` unknown: those that it reads, and all that a
   * data source on the way depends on, since that is read only after them.
   */
  keySources(block2) {
    const own = this.#nodes.get(block2);
    if (!own?.repetition) return [];
    const nodesRead = (node2) => this.#reads(node2).flatMap(
      (read3) => read3.endsWith(".") ? [...this.#nodes.keys()].filter((name) => name.startsWith(read3)) : [read3]
    );
    const reached = closure(nodesRead({ ...own, expressions: [own.repetition] }), (name) => {
      const node2 = this.#nodes.get(name);
      return node2 && !node2.isResource ? nodesRead(node2) : [];
    });
    const lookups = [...reached].filter((name) => name.slice(this.moduleOf(name)?.length).startsWith("data."));
    return [...reached, ...this.#graph.upstream(lookups)].filter((name) => this.#nodes.get(name)?.isResource);
  }
  /** The ephemeral resources whose type matches. */
  ephemerals(type2) {
    return [...this.#nodes.keys()].filter(
      (node2) => type2.test(/(?:^|\.)ephemeral\.([^.]+)\.[^.]+$/.exec(node2)?.[1] ?? "")
    );
  }
  moduleOf(node2) {
    return this.#nodes.get(node2)?.prefix;
  }
};

// src/configuration/resources.ts
var RANDOM_FUNCTIONS = ["uuid", "bcrypt"];
var VOLATILE_FUNCTIONS = [...RANDOM_FUNCTIONS, "timestamp", "plantimestamp"];
var GENERATORS = /^(random_|tls_private_key$)|_random_password$/;
function triggerOf({ text }) {
  const [, resource, key, rest = ""] = /^([^.\s]+\.[^.[\s]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(.*)$/s.exec(text) ?? [];
  if (!resource) return [];
  const path18 = [...rest.matchAll(/\.([\w-]+)|\[(\d+)\]|\["([^"]*)"\]/g)].map(
    ([, name, index2, quoted]) => name ?? index2 ?? quoted ?? ""
  );
  if (key === void 0 || /^\[(\d+|"[^$]*")\]$/.test(key)) return [{ resource, key, path: path18 }];
  return [{ resource, key: /^\[\s*(each\.key|count\.index)\s*\]$/.test(key) ? "own" : void 0, path: path18 }];
}
function writtenMeta(configuration, address, block2) {
  const provisioners = blocksOf(block2, "provisioner");
  const lifecycle = blocksOf(block2, "lifecycle")[0]?.attributes;
  return {
    location: block2.location,
    provider: providerOf(configuration, address),
    hasProvisioner: provisioners.length > 0,
    hasDestroyProvisioner: provisioners.some(({ attributes }) => bareText(attributes.get("when")) === "destroy"),
    createBeforeDestroy: bareText(lifecycle?.get("create_before_destroy")) === "true",
    triggers: lifecycle?.get("replace_triggered_by")?.items()?.flatMap(triggerOf) ?? []
  };
}
var removedWithProvisioners = ({ modules }) => [...modules.values()].flatMap(
  ({ prefix, allBlocks }) => allBlocks.filter((block2) => block2.type === "removed" && blocksOf(block2, "provisioner").length > 0).map((block2) => [prefix + bareText(block2.attributes.get("from")), block2])
);
function orphansIn({ edges }) {
  const entries = edges.flatMap(([from2, id]) => {
    const type2 = /(?:^|\.)provider\.([^. ]+)(\.[^. ]+)?$/.exec(id)?.[1];
    return type2 && from2.endsWith(" (orphan)") ? [[blockOf(from2.replace(/ \(orphan\)$/, "")), { id, type: type2 }]] : [];
  });
  return new Map(entries);
}
function resourceGraphOf(configuration, graph) {
  const flow2 = new ValueFlow(configuration, graph);
  const reached = flow2.callers(VOLATILE_FUNCTIONS).flatMap(
    (source) => flow2.readers([source]).map((block2) => ({ block: block2, own: flow2.moduleOf(source) === flow2.moduleOf(block2) }))
  );
  const volatile = new Set(reached.map(({ block: block2 }) => block2));
  const ownVolatile = new Set(reached.filter(({ own }) => own).map(({ block: block2 }) => block2));
  const metas = [...configuration.resources(), ...removedWithProvisioners(configuration)].map(
    ([address, block2]) => [
      address,
      {
        ...writtenMeta(configuration, address, block2),
        volatile: volatile.has(address),
        volatileByCaller: volatile.has(address) && !ownVolatile.has(address)
      }
    ]
  );
  const generated = [...flow2.callers(RANDOM_FUNCTIONS), ...flow2.ephemerals(GENERATORS)].map((source) => ({ source, readers: flow2.readers([source]) })).filter(({ source, readers }) => !readers.includes(source));
  return { graph, blocks: new Map(metas), orphans: orphansIn(graph), generated, flow: flow2 };
}
function metaOf({ blocks, orphans }, address) {
  const known2 = blocks.get(blockOf(address));
  if (known2) return known2;
  const type2 = typeOf(address).split("_")[0] ?? "";
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false };
  return { ...none, provider: orphans.get(blockOf(address)) ?? { id: `provider.${type2}`, type: type2 }, triggers: [] };
}

// src/kubernetes/access.ts
import path3 from "node:path";
var VARIABLES = {
  host: "KUBE_HOST",
  token: "KUBE_TOKEN",
  username: "KUBE_USER",
  password: "KUBE_PASSWORD",
  insecure: "KUBE_INSECURE",
  cluster_ca_certificate: "KUBE_CLUSTER_CA_CERT_DATA",
  client_certificate: "KUBE_CLIENT_CERT_DATA",
  client_key: "KUBE_CLIENT_KEY_DATA",
  tls_server_name: "KUBE_TLS_SERVER_NAME",
  proxy_url: "KUBE_PROXY_URL",
  config_path: "KUBE_CONFIG_PATH",
  config_context: "KUBE_CTX",
  config_context_auth_info: "KUBE_CTX_AUTH_INFO",
  config_context_cluster: "KUBE_CTX_CLUSTER",
  load_config_file: "KUBE_LOAD_CONFIG_FILE"
};
var ACCESS_ARGUMENTS = [
  ...Object.keys(VARIABLES),
  "config_paths",
  "exec",
  "kubernetes",
  "kubeconfig_path",
  "kubeconfig_raw",
  "kubeconfig_incluster",
  "context"
];
var single = (value) => Array.isArray(value) ? value[0] : value;
var strings = (value) => Array.isArray(value) ? value.map(String) : [];
function execOf(value) {
  const command2 = textAt(value, "command");
  const env = Object.entries(valueAt(value, "env") ?? {}).map(([name, each2]) => [name, String(each2)]);
  if (!command2) return void 0;
  return {
    command: command2,
    apiVersion: textAt(value, "api_version") ?? "",
    args: strings(valueAt(value, "args")),
    env: Object.fromEntries(env)
  };
}
function kustomizationAccess(values, env) {
  if (String(values.kubeconfig_incluster) === "true") return { files: [], inCluster: true };
  const kubeconfig = textAt(values, "kubeconfig_raw");
  const file = textAt(values, "kubeconfig_path") ?? env.KUBECONFIG_PATH;
  const config_context = textAt(values, "context") ?? (env.KUBECONFIG_CONTEXT || void 0);
  return { files: file && !kubeconfig ? [file] : [], kubeconfig, config_context, inCluster: false };
}
function accessOf({ type: type2, majorVersion, values }, env) {
  if (type2 === "kustomization") return kustomizationAccess(values, env);
  const block2 = type2 === "helm" ? single(values.kubernetes) : values;
  const written = (name) => String(valueAt(block2, name) ?? "") || void 0;
  const environmentWins = type2 === "kubernetes" && majorVersion !== void 0 && majorVersion < 3;
  const entries = Object.entries(VARIABLES).map(([name, variable]) => {
    const fromEnvironment = type2 === "kubernetes" && name === "username" && env.KUBE_USERNAME || env[variable] || void 0;
    return [name, environmentWins ? fromEnvironment ?? written(name) : written(name) ?? fromEnvironment];
  });
  const settings = Object.fromEntries(entries);
  const exec = execOf(single(valueAt(block2, "exec")));
  if (type2 === "kubectl") {
    const file = written("config_path") || env.KUBE_CONFIG || env.KUBECONFIG || env.KUBE_CONFIG_PATH || "~/.kube/config";
    const loads = !exec && !/^(false|0)$/i.test(settings.load_config_file ?? "");
    return { ...settings, exec, files: loads ? [file] : [] };
  }
  const listed2 = strings(valueAt(block2, "config_paths"));
  const exported = env.KUBE_CONFIG_PATHS?.split(path3.delimiter).filter(Boolean) ?? [];
  const one = settings.config_path ? [settings.config_path] : [];
  const helm3 = type2 === "helm" && (majorVersion ?? 3) >= 3;
  const byPrecedence = helm3 ? [exported, [...one, ...listed2]] : environmentWins ? [one, exported, listed2] : [one, listed2, exported];
  return { ...settings, exec, files: byPrecedence.find((files) => files.length > 0) ?? [] };
}

// src/kubernetes/connection.ts
import http2 from "node:http";
import https2 from "node:https";
import { buffer as buffer2 } from "node:stream/consumers";

// src/kubernetes/endpoint.ts
import fs8 from "node:fs";
import os from "node:os";
import path5 from "node:path";

// node_modules/@kubernetes/client-node/dist/config.js
import fs7 from "node:fs";
import https from "node:https";
import http from "node:http";

// node_modules/js-yaml/dist/js-yaml.mjs
function getDefaultExportFromCjs(x) {
  return x && x.__esModule && Object.prototype.hasOwnProperty.call(x, "default") ? x["default"] : x;
}
var jsYaml = {};
var loader = {};
var common = {};
var hasRequiredCommon;
function requireCommon() {
  if (hasRequiredCommon) return common;
  hasRequiredCommon = 1;
  function isNothing(subject) {
    return typeof subject === "undefined" || subject === null;
  }
  function isObject(subject) {
    return typeof subject === "object" && subject !== null;
  }
  function toArray(sequence) {
    if (Array.isArray(sequence)) return sequence;
    else if (isNothing(sequence)) return [];
    return [sequence];
  }
  function extend(target, source) {
    if (source) {
      const sourceKeys = Object.keys(source);
      for (let index2 = 0, length = sourceKeys.length; index2 < length; index2 += 1) {
        const key = sourceKeys[index2];
        target[key] = source[key];
      }
    }
    return target;
  }
  function repeat(string2, count) {
    let result = "";
    for (let cycle = 0; cycle < count; cycle += 1) {
      result += string2;
    }
    return result;
  }
  function isNegativeZero(number2) {
    return number2 === 0 && Number.NEGATIVE_INFINITY === 1 / number2;
  }
  common.isNothing = isNothing;
  common.isObject = isObject;
  common.toArray = toArray;
  common.repeat = repeat;
  common.isNegativeZero = isNegativeZero;
  common.extend = extend;
  return common;
}
var exception;
var hasRequiredException;
function requireException() {
  if (hasRequiredException) return exception;
  hasRequiredException = 1;
  function formatError(exception2, compact) {
    let where = "";
    const message = exception2.reason || "(unknown reason)";
    if (!exception2.mark) return message;
    if (exception2.mark.name) {
      where += 'in "' + exception2.mark.name + '" ';
    }
    where += "(" + (exception2.mark.line + 1) + ":" + (exception2.mark.column + 1) + ")";
    if (!compact && exception2.mark.snippet) {
      where += "\n\n" + exception2.mark.snippet;
    }
    return message + " " + where;
  }
  function YAMLException2(reason, mark) {
    Error.call(this);
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    } else {
      this.stack = new Error().stack || "";
    }
  }
  YAMLException2.prototype = Object.create(Error.prototype);
  YAMLException2.prototype.constructor = YAMLException2;
  YAMLException2.prototype.toString = function toString(compact) {
    return this.name + ": " + formatError(this, compact);
  };
  exception = YAMLException2;
  return exception;
}
var snippet;
var hasRequiredSnippet;
function requireSnippet() {
  if (hasRequiredSnippet) return snippet;
  hasRequiredSnippet = 1;
  const common2 = requireCommon();
  function getLine(buffer4, lineStart, lineEnd, position, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position - maxHalfLength + head.length;
    }
    if (lineEnd - position > maxHalfLength) {
      tail = " ...";
      lineEnd = position + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer4.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
      pos: position - lineStart + head.length
      // relative position
    };
  }
  function padStart(string2, max) {
    return common2.repeat(" ", max - string2.length) + string2;
  }
  function makeSnippet(mark, options) {
    options = Object.create(options || null);
    if (!mark.buffer) return null;
    if (!options.maxLength) options.maxLength = 79;
    if (typeof options.indent !== "number") options.indent = 1;
    if (typeof options.linesBefore !== "number") options.linesBefore = 3;
    if (typeof options.linesAfter !== "number") options.linesAfter = 2;
    const re = /\r?\n|\r|\0/g;
    const lineStarts = [0];
    const lineEnds = [];
    let match;
    let foundLineNo = -1;
    while (match = re.exec(mark.buffer)) {
      lineEnds.push(match.index);
      lineStarts.push(match.index + match[0].length);
      if (mark.position <= match.index && foundLineNo < 0) {
        foundLineNo = lineStarts.length - 2;
      }
    }
    if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
    let result = "";
    const lineNoLength = Math.min(mark.line + options.linesAfter, lineEnds.length).toString().length;
    const maxLineLength = options.maxLength - (options.indent + lineNoLength + 3);
    for (let i = 1; i <= options.linesBefore; i++) {
      if (foundLineNo - i < 0) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo - i],
        lineEnds[foundLineNo - i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]),
        maxLineLength
      );
      result = common2.repeat(" ", options.indent) + padStart((mark.line - i + 1).toString(), lineNoLength) + " | " + line2.str + "\n" + result;
    }
    const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
    result += common2.repeat(" ", options.indent) + padStart((mark.line + 1).toString(), lineNoLength) + " | " + line.str + "\n";
    result += common2.repeat("-", options.indent + lineNoLength + 3 + line.pos) + "^\n";
    for (let i = 1; i <= options.linesAfter; i++) {
      if (foundLineNo + i >= lineEnds.length) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo + i],
        lineEnds[foundLineNo + i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]),
        maxLineLength
      );
      result += common2.repeat(" ", options.indent) + padStart((mark.line + i + 1).toString(), lineNoLength) + " | " + line2.str + "\n";
    }
    return result.replace(/\n$/, "");
  }
  snippet = makeSnippet;
  return snippet;
}
var type;
var hasRequiredType;
function requireType() {
  if (hasRequiredType) return type;
  hasRequiredType = 1;
  const YAMLException2 = requireException();
  const TYPE_CONSTRUCTOR_OPTIONS = [
    "kind",
    "multi",
    "resolve",
    "construct",
    "instanceOf",
    "predicate",
    "represent",
    "representName",
    "defaultStyle",
    "styleAliases"
  ];
  const YAML_NODE_KINDS = [
    "scalar",
    "sequence",
    "mapping"
  ];
  function compileStyleAliases(map2) {
    const result = {};
    if (map2 !== null) {
      Object.keys(map2).forEach(function(style) {
        map2[style].forEach(function(alias) {
          result[String(alias)] = style;
        });
      });
    }
    return result;
  }
  function Type2(tag, options) {
    options = options || {};
    Object.keys(options).forEach(function(name) {
      if (TYPE_CONSTRUCTOR_OPTIONS.indexOf(name) === -1) {
        throw new YAMLException2('Unknown option "' + name + '" is met in definition of "' + tag + '" YAML type.');
      }
    });
    this.options = options;
    this.tag = tag;
    this.kind = options["kind"] || null;
    this.resolve = options["resolve"] || function() {
      return true;
    };
    this.construct = options["construct"] || function(data) {
      return data;
    };
    this.instanceOf = options["instanceOf"] || null;
    this.predicate = options["predicate"] || null;
    this.represent = options["represent"] || null;
    this.representName = options["representName"] || null;
    this.defaultStyle = options["defaultStyle"] || null;
    this.multi = options["multi"] || false;
    this.styleAliases = compileStyleAliases(options["styleAliases"] || null);
    if (YAML_NODE_KINDS.indexOf(this.kind) === -1) {
      throw new YAMLException2('Unknown kind "' + this.kind + '" is specified for "' + tag + '" YAML type.');
    }
  }
  type = Type2;
  return type;
}
var schema;
var hasRequiredSchema;
function requireSchema() {
  if (hasRequiredSchema) return schema;
  hasRequiredSchema = 1;
  const YAMLException2 = requireException();
  const Type2 = requireType();
  function compileList(schema2, name) {
    const result = [];
    schema2[name].forEach(function(currentType) {
      let newIndex = result.length;
      result.forEach(function(previousType, previousIndex) {
        if (previousType.tag === currentType.tag && previousType.kind === currentType.kind && previousType.multi === currentType.multi) {
          newIndex = previousIndex;
        }
      });
      result[newIndex] = currentType;
    });
    return result;
  }
  function compileMap() {
    const result = {
      scalar: {},
      sequence: {},
      mapping: {},
      fallback: {},
      multi: {
        scalar: [],
        sequence: [],
        mapping: [],
        fallback: []
      }
    };
    function collectType(type2) {
      if (type2.multi) {
        result.multi[type2.kind].push(type2);
        result.multi["fallback"].push(type2);
      } else {
        result[type2.kind][type2.tag] = result["fallback"][type2.tag] = type2;
      }
    }
    for (let index2 = 0, length = arguments.length; index2 < length; index2 += 1) {
      arguments[index2].forEach(collectType);
    }
    return result;
  }
  function Schema2(definition) {
    return this.extend(definition);
  }
  Schema2.prototype.extend = function extend(definition) {
    let implicit = [];
    let explicit = [];
    if (definition instanceof Type2) {
      explicit.push(definition);
    } else if (Array.isArray(definition)) {
      explicit = explicit.concat(definition);
    } else if (definition && (Array.isArray(definition.implicit) || Array.isArray(definition.explicit))) {
      if (definition.implicit) implicit = implicit.concat(definition.implicit);
      if (definition.explicit) explicit = explicit.concat(definition.explicit);
    } else {
      throw new YAMLException2("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })");
    }
    implicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
      if (type2.loadKind && type2.loadKind !== "scalar") {
        throw new YAMLException2("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.");
      }
      if (type2.multi) {
        throw new YAMLException2("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.");
      }
    });
    explicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
    });
    const result = Object.create(Schema2.prototype);
    result.implicit = (this.implicit || []).concat(implicit);
    result.explicit = (this.explicit || []).concat(explicit);
    result.compiledImplicit = compileList(result, "implicit");
    result.compiledExplicit = compileList(result, "explicit");
    result.compiledTypeMap = compileMap(result.compiledImplicit, result.compiledExplicit);
    return result;
  };
  schema = Schema2;
  return schema;
}
var str;
var hasRequiredStr;
function requireStr() {
  if (hasRequiredStr) return str;
  hasRequiredStr = 1;
  const Type2 = requireType();
  str = new Type2("tag:yaml.org,2002:str", {
    kind: "scalar",
    construct: function(data) {
      return data !== null ? data : "";
    }
  });
  return str;
}
var seq;
var hasRequiredSeq;
function requireSeq() {
  if (hasRequiredSeq) return seq;
  hasRequiredSeq = 1;
  const Type2 = requireType();
  seq = new Type2("tag:yaml.org,2002:seq", {
    kind: "sequence",
    construct: function(data) {
      return data !== null ? data : [];
    }
  });
  return seq;
}
var map;
var hasRequiredMap;
function requireMap() {
  if (hasRequiredMap) return map;
  hasRequiredMap = 1;
  const Type2 = requireType();
  map = new Type2("tag:yaml.org,2002:map", {
    kind: "mapping",
    construct: function(data) {
      return data !== null ? data : {};
    }
  });
  return map;
}
var failsafe;
var hasRequiredFailsafe;
function requireFailsafe() {
  if (hasRequiredFailsafe) return failsafe;
  hasRequiredFailsafe = 1;
  const Schema2 = requireSchema();
  failsafe = new Schema2({
    explicit: [
      requireStr(),
      requireSeq(),
      requireMap()
    ]
  });
  return failsafe;
}
var _null;
var hasRequired_null;
function require_null() {
  if (hasRequired_null) return _null;
  hasRequired_null = 1;
  const Type2 = requireType();
  function resolveYamlNull(data) {
    if (data === null) return true;
    const max = data.length;
    return max === 1 && data === "~" || max === 4 && (data === "null" || data === "Null" || data === "NULL");
  }
  function constructYamlNull() {
    return null;
  }
  function isNull(object2) {
    return object2 === null;
  }
  _null = new Type2("tag:yaml.org,2002:null", {
    kind: "scalar",
    resolve: resolveYamlNull,
    construct: constructYamlNull,
    predicate: isNull,
    represent: {
      canonical: function() {
        return "~";
      },
      lowercase: function() {
        return "null";
      },
      uppercase: function() {
        return "NULL";
      },
      camelcase: function() {
        return "Null";
      },
      empty: function() {
        return "";
      }
    },
    defaultStyle: "lowercase"
  });
  return _null;
}
var bool;
var hasRequiredBool;
function requireBool() {
  if (hasRequiredBool) return bool;
  hasRequiredBool = 1;
  const Type2 = requireType();
  function resolveYamlBoolean(data) {
    if (data === null) return false;
    const max = data.length;
    return max === 4 && (data === "true" || data === "True" || data === "TRUE") || max === 5 && (data === "false" || data === "False" || data === "FALSE");
  }
  function constructYamlBoolean(data) {
    return data === "true" || data === "True" || data === "TRUE";
  }
  function isBoolean(object2) {
    return Object.prototype.toString.call(object2) === "[object Boolean]";
  }
  bool = new Type2("tag:yaml.org,2002:bool", {
    kind: "scalar",
    resolve: resolveYamlBoolean,
    construct: constructYamlBoolean,
    predicate: isBoolean,
    represent: {
      lowercase: function(object2) {
        return object2 ? "true" : "false";
      },
      uppercase: function(object2) {
        return object2 ? "TRUE" : "FALSE";
      },
      camelcase: function(object2) {
        return object2 ? "True" : "False";
      }
    },
    defaultStyle: "lowercase"
  });
  return bool;
}
var int;
var hasRequiredInt;
function requireInt() {
  if (hasRequiredInt) return int;
  hasRequiredInt = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  function isHexCode(c) {
    return c >= 48 && c <= 57 || c >= 65 && c <= 70 || c >= 97 && c <= 102;
  }
  function isOctCode(c) {
    return c >= 48 && c <= 55;
  }
  function isDecCode(c) {
    return c >= 48 && c <= 57;
  }
  function resolveYamlInteger(data) {
    if (data === null) return false;
    const max = data.length;
    let index2 = 0;
    let hasDigits = false;
    if (!max) return false;
    let ch = data[index2];
    if (ch === "-" || ch === "+") {
      ch = data[++index2];
    }
    if (ch === "0") {
      if (index2 + 1 === max) return true;
      ch = data[++index2];
      if (ch === "b") {
        index2++;
        for (; index2 < max; index2++) {
          ch = data[index2];
          if (ch !== "0" && ch !== "1") return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "x") {
        index2++;
        for (; index2 < max; index2++) {
          if (!isHexCode(data.charCodeAt(index2))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "o") {
        index2++;
        for (; index2 < max; index2++) {
          if (!isOctCode(data.charCodeAt(index2))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
    }
    for (; index2 < max; index2++) {
      if (!isDecCode(data.charCodeAt(index2))) {
        return false;
      }
      hasDigits = true;
    }
    if (!hasDigits) return false;
    return isFinite(parseYamlInteger(data));
  }
  function parseYamlInteger(data) {
    let value = data;
    let sign = 1;
    let ch = value[0];
    if (ch === "-" || ch === "+") {
      if (ch === "-") sign = -1;
      value = value.slice(1);
      ch = value[0];
    }
    if (value === "0") return 0;
    if (ch === "0") {
      if (value[1] === "b") return sign * parseInt(value.slice(2), 2);
      if (value[1] === "x") return sign * parseInt(value.slice(2), 16);
      if (value[1] === "o") return sign * parseInt(value.slice(2), 8);
    }
    return sign * parseInt(value, 10);
  }
  function constructYamlInteger(data) {
    return parseYamlInteger(data);
  }
  function isInteger(object2) {
    return Object.prototype.toString.call(object2) === "[object Number]" && (object2 % 1 === 0 && !common2.isNegativeZero(object2));
  }
  int = new Type2("tag:yaml.org,2002:int", {
    kind: "scalar",
    resolve: resolveYamlInteger,
    construct: constructYamlInteger,
    predicate: isInteger,
    represent: {
      binary: function(obj) {
        return obj >= 0 ? "0b" + obj.toString(2) : "-0b" + obj.toString(2).slice(1);
      },
      octal: function(obj) {
        return obj >= 0 ? "0o" + obj.toString(8) : "-0o" + obj.toString(8).slice(1);
      },
      decimal: function(obj) {
        return obj.toString(10);
      },
      hexadecimal: function(obj) {
        return obj >= 0 ? "0x" + obj.toString(16).toUpperCase() : "-0x" + obj.toString(16).toUpperCase().slice(1);
      }
    },
    defaultStyle: "decimal",
    styleAliases: {
      binary: [2, "bin"],
      octal: [8, "oct"],
      decimal: [10, "dec"],
      hexadecimal: [16, "hex"]
    }
  });
  return int;
}
var float;
var hasRequiredFloat;
function requireFloat() {
  if (hasRequiredFloat) return float;
  hasRequiredFloat = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  const YAML_FLOAT_PATTERN = new RegExp(
    // 2.5e4, 2.5 and integers
    "^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  const YAML_FLOAT_SPECIAL_PATTERN = new RegExp(
    "^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  function resolveYamlFloat(data) {
    if (data === null) return false;
    if (!YAML_FLOAT_PATTERN.test(data)) {
      return false;
    }
    if (isFinite(parseFloat(data, 10))) {
      return true;
    }
    return YAML_FLOAT_SPECIAL_PATTERN.test(data);
  }
  function constructYamlFloat(data) {
    let value = data.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".indexOf(value[0]) >= 0) {
      value = value.slice(1);
    }
    if (value === ".inf") {
      return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    } else if (value === ".nan") {
      return NaN;
    }
    return sign * parseFloat(value, 10);
  }
  const SCIENTIFIC_WITHOUT_DOT = /^[-+]?[0-9]+e/;
  function representYamlFloat(object2, style) {
    if (isNaN(object2)) {
      switch (style) {
        case "lowercase":
          return ".nan";
        case "uppercase":
          return ".NAN";
        case "camelcase":
          return ".NaN";
      }
    } else if (Number.POSITIVE_INFINITY === object2) {
      switch (style) {
        case "lowercase":
          return ".inf";
        case "uppercase":
          return ".INF";
        case "camelcase":
          return ".Inf";
      }
    } else if (Number.NEGATIVE_INFINITY === object2) {
      switch (style) {
        case "lowercase":
          return "-.inf";
        case "uppercase":
          return "-.INF";
        case "camelcase":
          return "-.Inf";
      }
    } else if (common2.isNegativeZero(object2)) {
      return "-0.0";
    }
    const res = object2.toString(10);
    return SCIENTIFIC_WITHOUT_DOT.test(res) ? res.replace("e", ".e") : res;
  }
  function isFloat(object2) {
    return Object.prototype.toString.call(object2) === "[object Number]" && (object2 % 1 !== 0 || common2.isNegativeZero(object2));
  }
  float = new Type2("tag:yaml.org,2002:float", {
    kind: "scalar",
    resolve: resolveYamlFloat,
    construct: constructYamlFloat,
    predicate: isFloat,
    represent: representYamlFloat,
    defaultStyle: "lowercase"
  });
  return float;
}
var json;
var hasRequiredJson;
function requireJson() {
  if (hasRequiredJson) return json;
  hasRequiredJson = 1;
  json = requireFailsafe().extend({
    implicit: [
      require_null(),
      requireBool(),
      requireInt(),
      requireFloat()
    ]
  });
  return json;
}
var core;
var hasRequiredCore;
function requireCore() {
  if (hasRequiredCore) return core;
  hasRequiredCore = 1;
  core = requireJson();
  return core;
}
var timestamp;
var hasRequiredTimestamp;
function requireTimestamp() {
  if (hasRequiredTimestamp) return timestamp;
  hasRequiredTimestamp = 1;
  const Type2 = requireType();
  const YAML_DATE_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"
  );
  const YAML_TIMESTAMP_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$"
  );
  function resolveYamlTimestamp(data) {
    if (data === null) return false;
    if (YAML_DATE_REGEXP.exec(data) !== null) return true;
    if (YAML_TIMESTAMP_REGEXP.exec(data) !== null) return true;
    return false;
  }
  function constructYamlTimestamp(data) {
    let fraction = 0;
    let delta = null;
    let match = YAML_DATE_REGEXP.exec(data);
    if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(data);
    if (match === null) throw new Error("Date resolve error");
    const year = +match[1];
    const month = +match[2] - 1;
    const day = +match[3];
    if (!match[4]) {
      return new Date(Date.UTC(year, month, day));
    }
    const hour = +match[4];
    const minute = +match[5];
    const second = +match[6];
    if (match[7]) {
      fraction = match[7].slice(0, 3);
      while (fraction.length < 3) {
        fraction += "0";
      }
      fraction = +fraction;
    }
    if (match[9]) {
      const tzHour = +match[10];
      const tzMinute = +(match[11] || 0);
      delta = (tzHour * 60 + tzMinute) * 6e4;
      if (match[9] === "-") delta = -delta;
    }
    const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
    if (delta) date.setTime(date.getTime() - delta);
    return date;
  }
  function representYamlTimestamp(object2) {
    return object2.toISOString();
  }
  timestamp = new Type2("tag:yaml.org,2002:timestamp", {
    kind: "scalar",
    resolve: resolveYamlTimestamp,
    construct: constructYamlTimestamp,
    instanceOf: Date,
    represent: representYamlTimestamp
  });
  return timestamp;
}
var merge;
var hasRequiredMerge;
function requireMerge() {
  if (hasRequiredMerge) return merge;
  hasRequiredMerge = 1;
  const Type2 = requireType();
  function resolveYamlMerge(data) {
    return data === "<<" || data === null;
  }
  merge = new Type2("tag:yaml.org,2002:merge", {
    kind: "scalar",
    resolve: resolveYamlMerge
  });
  return merge;
}
var binary;
var hasRequiredBinary;
function requireBinary() {
  if (hasRequiredBinary) return binary;
  hasRequiredBinary = 1;
  const Type2 = requireType();
  const BASE64_MAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";
  function resolveYamlBinary(data) {
    if (data === null) return false;
    let bitlen = 0;
    const max = data.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      const code = map2.indexOf(data.charAt(idx));
      if (code > 64) continue;
      if (code < 0) return false;
      bitlen += 6;
    }
    return bitlen % 8 === 0;
  }
  function constructYamlBinary(data) {
    const input = data.replace(/[\r\n=]/g, "");
    const max = input.length;
    const map2 = BASE64_MAP;
    let bits = 0;
    const result = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result.push(bits >> 16 & 255);
        result.push(bits >> 8 & 255);
        result.push(bits & 255);
      }
      bits = bits << 6 | map2.indexOf(input.charAt(idx));
    }
    const tailbits = max % 4 * 6;
    if (tailbits === 0) {
      result.push(bits >> 16 & 255);
      result.push(bits >> 8 & 255);
      result.push(bits & 255);
    } else if (tailbits === 18) {
      result.push(bits >> 10 & 255);
      result.push(bits >> 2 & 255);
    } else if (tailbits === 12) {
      result.push(bits >> 4 & 255);
    }
    return new Uint8Array(result);
  }
  function representYamlBinary(object2) {
    let result = "";
    let bits = 0;
    const max = object2.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result += map2[bits >> 18 & 63];
        result += map2[bits >> 12 & 63];
        result += map2[bits >> 6 & 63];
        result += map2[bits & 63];
      }
      bits = (bits << 8) + object2[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result += map2[bits >> 18 & 63];
      result += map2[bits >> 12 & 63];
      result += map2[bits >> 6 & 63];
      result += map2[bits & 63];
    } else if (tail === 2) {
      result += map2[bits >> 10 & 63];
      result += map2[bits >> 4 & 63];
      result += map2[bits << 2 & 63];
      result += map2[64];
    } else if (tail === 1) {
      result += map2[bits >> 2 & 63];
      result += map2[bits << 4 & 63];
      result += map2[64];
      result += map2[64];
    }
    return result;
  }
  function isBinary(obj) {
    return Object.prototype.toString.call(obj) === "[object Uint8Array]";
  }
  binary = new Type2("tag:yaml.org,2002:binary", {
    kind: "scalar",
    resolve: resolveYamlBinary,
    construct: constructYamlBinary,
    predicate: isBinary,
    represent: representYamlBinary
  });
  return binary;
}
var omap;
var hasRequiredOmap;
function requireOmap() {
  if (hasRequiredOmap) return omap;
  hasRequiredOmap = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const _toString = Object.prototype.toString;
  function resolveYamlOmap(data) {
    if (data === null) return true;
    const objectKeys = {};
    const object2 = data;
    for (let index2 = 0, length = object2.length; index2 < length; index2 += 1) {
      const pair = object2[index2];
      let pairHasKey = false;
      if (_toString.call(pair) !== "[object Object]") return false;
      let pairKey;
      for (pairKey in pair) {
        if (_hasOwnProperty.call(pair, pairKey)) {
          if (!pairHasKey) pairHasKey = true;
          else return false;
        }
      }
      if (!pairHasKey) return false;
      if (_hasOwnProperty.call(objectKeys, pairKey)) return false;
      Object.defineProperty(objectKeys, pairKey, { value: true });
    }
    return true;
  }
  function constructYamlOmap(data) {
    return data !== null ? data : [];
  }
  omap = new Type2("tag:yaml.org,2002:omap", {
    kind: "sequence",
    resolve: resolveYamlOmap,
    construct: constructYamlOmap
  });
  return omap;
}
var pairs;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs;
  hasRequiredPairs = 1;
  const Type2 = requireType();
  const _toString = Object.prototype.toString;
  function resolveYamlPairs(data) {
    if (data === null) return true;
    const object2 = data;
    const result = new Array(object2.length);
    for (let index2 = 0, length = object2.length; index2 < length; index2 += 1) {
      const pair = object2[index2];
      if (_toString.call(pair) !== "[object Object]") return false;
      const keys = Object.keys(pair);
      if (keys.length !== 1) return false;
      result[index2] = [keys[0], pair[keys[0]]];
    }
    return true;
  }
  function constructYamlPairs(data) {
    if (data === null) return [];
    const object2 = data;
    const result = new Array(object2.length);
    for (let index2 = 0, length = object2.length; index2 < length; index2 += 1) {
      const pair = object2[index2];
      const keys = Object.keys(pair);
      result[index2] = [keys[0], pair[keys[0]]];
    }
    return result;
  }
  pairs = new Type2("tag:yaml.org,2002:pairs", {
    kind: "sequence",
    resolve: resolveYamlPairs,
    construct: constructYamlPairs
  });
  return pairs;
}
var set;
var hasRequiredSet;
function requireSet() {
  if (hasRequiredSet) return set;
  hasRequiredSet = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  function resolveYamlSet(data) {
    if (data === null) return true;
    const object2 = data;
    for (const key in object2) {
      if (_hasOwnProperty.call(object2, key)) {
        if (object2[key] !== null) return false;
      }
    }
    return true;
  }
  function constructYamlSet(data) {
    return data !== null ? data : {};
  }
  set = new Type2("tag:yaml.org,2002:set", {
    kind: "mapping",
    resolve: resolveYamlSet,
    construct: constructYamlSet
  });
  return set;
}
var _default;
var hasRequired_default;
function require_default() {
  if (hasRequired_default) return _default;
  hasRequired_default = 1;
  _default = requireCore().extend({
    implicit: [
      requireTimestamp(),
      requireMerge()
    ],
    explicit: [
      requireBinary(),
      requireOmap(),
      requirePairs(),
      requireSet()
    ]
  });
  return _default;
}
var hasRequiredLoader;
function requireLoader() {
  if (hasRequiredLoader) return loader;
  hasRequiredLoader = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const makeSnippet = requireSnippet();
  const DEFAULT_SCHEMA2 = require_default();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CONTEXT_FLOW_IN = 1;
  const CONTEXT_FLOW_OUT = 2;
  const CONTEXT_BLOCK_IN = 3;
  const CONTEXT_BLOCK_OUT = 4;
  const CHOMPING_CLIP = 1;
  const CHOMPING_STRIP = 2;
  const CHOMPING_KEEP = 3;
  const MAX_SEQ_KEY_ITEMS = 20;
  const MAX_SEQ_KEY_LENGTH = 256;
  const PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
  const PATTERN_NON_ASCII_LINE_BREAKS = /[\x85\u2028\u2029]/;
  const PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
  const PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
  const PATTERN_TAG_URI = /^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;
  function _class(obj) {
    return Object.prototype.toString.call(obj);
  }
  function isEol(c) {
    return c === 10 || c === 13;
  }
  function isWhiteSpace(c) {
    return c === 9 || c === 32;
  }
  function isWsOrEol(c) {
    return c === 9 || c === 32 || c === 10 || c === 13;
  }
  function isFlowIndicator(c) {
    return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
  }
  function fromHexCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    const lc = c | 32;
    if (lc >= 97 && lc <= 102) {
      return lc - 97 + 10;
    }
    return -1;
  }
  function escapedHexLen(c) {
    if (c === 120) {
      return 2;
    }
    if (c === 117) {
      return 4;
    }
    if (c === 85) {
      return 8;
    }
    return 0;
  }
  function fromDecimalCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    return -1;
  }
  function simpleEscapeSequence(c) {
    switch (c) {
      case 48:
        return "\0";
      case 97:
        return "\x07";
      case 98:
        return "\b";
      case 116:
        return "	";
      case 9:
        return "	";
      case 110:
        return "\n";
      case 118:
        return "\v";
      case 102:
        return "\f";
      case 114:
        return "\r";
      case 101:
        return "\x1B";
      case 32:
        return " ";
      case 34:
        return '"';
      case 47:
        return "/";
      case 92:
        return "\\";
      case 78:
        return "\x85";
      case 95:
        return "\xA0";
      case 76:
        return "\u2028";
      case 80:
        return "\u2029";
      default:
        return "";
    }
  }
  function charFromCodepoint(c) {
    if (c <= 65535) {
      return String.fromCharCode(c);
    }
    return String.fromCharCode(
      (c - 65536 >> 10) + 55296,
      (c - 65536 & 1023) + 56320
    );
  }
  function setProperty(object2, key, value) {
    if (key === "__proto__") {
      Object.defineProperty(object2, key, {
        configurable: true,
        enumerable: true,
        writable: true,
        value
      });
    } else {
      object2[key] = value;
    }
  }
  const simpleEscapeCheck = new Array(256);
  const simpleEscapeMap = new Array(256);
  for (let i = 0; i < 256; i++) {
    simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
    simpleEscapeMap[i] = simpleEscapeSequence(i);
  }
  function State2(input, options) {
    this.input = input;
    this.filename = options["filename"] || null;
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.onWarning = options["onWarning"] || null;
    this.legacy = options["legacy"] || false;
    this.json = options["json"] || false;
    this.listener = options["listener"] || null;
    this.maxDepth = typeof options["maxDepth"] === "number" ? options["maxDepth"] : 100;
    this.maxTotalMergeKeys = typeof options["maxTotalMergeKeys"] === "number" ? options["maxTotalMergeKeys"] : 1e4;
    this.implicitTypes = this.schema.compiledImplicit;
    this.typeMap = this.schema.compiledTypeMap;
    this.length = input.length;
    this.position = 0;
    this.line = 0;
    this.lineStart = 0;
    this.lineIndent = 0;
    this.depth = 0;
    this.totalMergeKeys = 0;
    this.firstTabInLine = -1;
    this.documents = [];
    this.anchorMapTransactions = [];
  }
  function generateError(state, message) {
    const mark = {
      name: state.filename,
      buffer: state.input.slice(0, -1),
      // omit trailing \0
      position: state.position,
      line: state.line,
      column: state.position - state.lineStart
    };
    mark.snippet = makeSnippet(mark);
    return new YAMLException2(message, mark);
  }
  function throwError(state, message) {
    throw generateError(state, message);
  }
  function throwWarning(state, message) {
    if (state.onWarning) {
      state.onWarning.call(null, generateError(state, message));
    }
  }
  function storeAnchor(state, name, value) {
    const transactions = state.anchorMapTransactions;
    if (transactions.length !== 0) {
      const transaction = transactions[transactions.length - 1];
      if (!_hasOwnProperty.call(transaction, name)) {
        transaction[name] = {
          existed: _hasOwnProperty.call(state.anchorMap, name),
          value: state.anchorMap[name]
        };
      }
    }
    state.anchorMap[name] = value;
  }
  function beginAnchorTransaction(state) {
    state.anchorMapTransactions.push(/* @__PURE__ */ Object.create(null));
  }
  function commitAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const transactions = state.anchorMapTransactions;
    if (transactions.length === 0) return;
    const parent = transactions[transactions.length - 1];
    const names = Object.keys(transaction);
    for (let index2 = 0, length = names.length; index2 < length; index2 += 1) {
      const name = names[index2];
      if (!_hasOwnProperty.call(parent, name)) {
        parent[name] = transaction[name];
      }
    }
  }
  function rollbackAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const names = Object.keys(transaction);
    for (let index2 = names.length - 1; index2 >= 0; index2 -= 1) {
      const entry = transaction[names[index2]];
      if (entry.existed) {
        state.anchorMap[names[index2]] = entry.value;
      } else {
        delete state.anchorMap[names[index2]];
      }
    }
  }
  function snapshotState(state) {
    return {
      position: state.position,
      line: state.line,
      lineStart: state.lineStart,
      lineIndent: state.lineIndent,
      firstTabInLine: state.firstTabInLine,
      tag: state.tag,
      anchor: state.anchor,
      kind: state.kind,
      result: state.result
    };
  }
  function restoreState(state, snapshot) {
    state.position = snapshot.position;
    state.line = snapshot.line;
    state.lineStart = snapshot.lineStart;
    state.lineIndent = snapshot.lineIndent;
    state.firstTabInLine = snapshot.firstTabInLine;
    state.tag = snapshot.tag;
    state.anchor = snapshot.anchor;
    state.kind = snapshot.kind;
    state.result = snapshot.result;
  }
  const directiveHandlers = {
    YAML: function handleYamlDirective(state, name, args) {
      if (state.version !== null) {
        throwError(state, "duplication of %YAML directive");
      }
      if (args.length !== 1) {
        throwError(state, "YAML directive accepts exactly one argument");
      }
      const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
      if (match === null) {
        throwError(state, "ill-formed argument of the YAML directive");
      }
      const major = parseInt(match[1], 10);
      const minor = parseInt(match[2], 10);
      if (major !== 1) {
        throwError(state, "unacceptable YAML version of the document");
      }
      state.version = args[0];
      state.checkLineBreaks = minor < 2;
      if (minor !== 1 && minor !== 2) {
        throwWarning(state, "unsupported YAML version of the document");
      }
    },
    TAG: function handleTagDirective(state, name, args) {
      let prefix;
      if (args.length !== 2) {
        throwError(state, "TAG directive accepts exactly two arguments");
      }
      const handle = args[0];
      prefix = args[1];
      if (!PATTERN_TAG_HANDLE.test(handle)) {
        throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
      }
      if (_hasOwnProperty.call(state.tagMap, handle)) {
        throwError(state, 'there is a previously declared suffix for "' + handle + '" tag handle');
      }
      if (!PATTERN_TAG_URI.test(prefix)) {
        throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
      }
      try {
        prefix = decodeURIComponent(prefix);
      } catch (err) {
        throwError(state, "tag prefix is malformed: " + prefix);
      }
      state.tagMap[handle] = prefix;
    }
  };
  function captureSegment(state, start, end, checkJson) {
    if (start < end) {
      const _result = state.input.slice(start, end);
      if (checkJson) {
        for (let _position = 0, _length = _result.length; _position < _length; _position += 1) {
          const _character = _result.charCodeAt(_position);
          if (!(_character === 9 || _character >= 32 && _character <= 1114111)) {
            throwError(state, "expected valid JSON character");
          }
        }
      } else if (PATTERN_NON_PRINTABLE.test(_result)) {
        throwError(state, "the stream contains non-printable characters");
      }
      state.result += _result;
    }
  }
  function chargeMergeWork(state) {
    state.totalMergeKeys++;
    if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) {
      throwError(state, "merge keys exceeded maxTotalMergeKeys (" + state.maxTotalMergeKeys + ")");
    }
  }
  function mergeMappings(state, destination, source, overridableKeys) {
    if (!common2.isObject(source)) {
      throwError(state, "cannot merge mappings; the provided source object is unacceptable");
    }
    chargeMergeWork(state);
    const sourceKeys = Object.keys(source);
    for (let index2 = 0, quantity = sourceKeys.length; index2 < quantity; index2 += 1) {
      const key = sourceKeys[index2];
      chargeMergeWork(state);
      if (!_hasOwnProperty.call(destination, key)) {
        setProperty(destination, key, source[key]);
        overridableKeys[key] = true;
      }
    }
  }
  function normalizeKey(key) {
    if (Array.isArray(key)) {
      let result = "";
      for (let index2 = 0; index2 < key.length; index2++) {
        if (index2 === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
        let item = key[index2];
        if (Array.isArray(item)) return null;
        if (index2 > 0) result += ",";
        const remaining = MAX_SEQ_KEY_LENGTH - result.length;
        if (item === null || item === void 0) {
          item = "";
        } else if (typeof item === "object") {
          const cls = _class(item);
          if (cls === "[object Object]") item = "[object Object]";
          else if (cls === "[object Uint8Array]") item = "[Binary]";
        }
        const part = String(item);
        if (part.length > remaining) return result + part.slice(0, remaining) + "...";
        result += part;
      }
      return result;
    }
    if (typeof key === "object" && key !== null) {
      const cls = _class(key);
      if (cls === "[object Object]") return "[object Object]";
      if (cls === "[object Uint8Array]") return null;
    }
    return String(key);
  }
  function storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, startLine, startLineStart, startPos) {
    const normalizedKey = normalizeKey(keyNode);
    if (normalizedKey === null) {
      throwError(state, Array.isArray(keyNode) ? "nested arrays are not supported inside keys" : "binary keys are not supported");
    }
    keyNode = normalizedKey;
    if (_result === null) {
      _result = {};
    }
    if (keyTag === "tag:yaml.org,2002:merge") {
      if (Array.isArray(valueNode)) {
        if (valueNode.length > 100) {
          throwError(state, "abnormal merge sequence size");
        }
        for (let index2 = 0, quantity = valueNode.length; index2 < quantity; index2 += 1) {
          mergeMappings(state, _result, valueNode[index2], overridableKeys);
        }
      } else {
        mergeMappings(state, _result, valueNode, overridableKeys);
      }
    } else {
      if (!state.json && !_hasOwnProperty.call(overridableKeys, keyNode) && _hasOwnProperty.call(_result, keyNode)) {
        state.line = startLine || state.line;
        state.lineStart = startLineStart || state.lineStart;
        state.position = startPos || state.position;
        throwError(state, "duplicated mapping key");
      }
      setProperty(_result, keyNode, valueNode);
      delete overridableKeys[keyNode];
    }
    return _result;
  }
  function readLineBreak(state) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 10) {
      state.position++;
    } else if (ch === 13) {
      state.position++;
      if (state.input.charCodeAt(state.position) === 10) {
        state.position++;
      }
    } else {
      throwError(state, "a line break is expected");
    }
    state.line += 1;
    state.lineStart = state.position;
    state.firstTabInLine = -1;
  }
  function skipSeparationSpace(state, allowComments, checkIndent) {
    let lineBreaks = 0;
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      while (isWhiteSpace(ch)) {
        if (ch === 9 && state.firstTabInLine === -1) {
          state.firstTabInLine = state.position;
        }
        ch = state.input.charCodeAt(++state.position);
      }
      if (allowComments && ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (ch !== 10 && ch !== 13 && ch !== 0);
      }
      if (isEol(ch)) {
        readLineBreak(state);
        ch = state.input.charCodeAt(state.position);
        lineBreaks++;
        state.lineIndent = 0;
        while (ch === 32) {
          state.lineIndent++;
          ch = state.input.charCodeAt(++state.position);
        }
      } else {
        break;
      }
    }
    if (checkIndent !== -1 && lineBreaks !== 0 && state.lineIndent < checkIndent) {
      throwWarning(state, "deficient indentation");
    }
    return lineBreaks;
  }
  function testDocumentSeparator(state) {
    let _position = state.position;
    let ch = state.input.charCodeAt(_position);
    if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(_position + 1) && ch === state.input.charCodeAt(_position + 2)) {
      _position += 3;
      ch = state.input.charCodeAt(_position);
      if (ch === 0 || isWsOrEol(ch)) {
        return true;
      }
    }
    return false;
  }
  function writeFoldedLines(state, count) {
    if (count === 1) {
      state.result += " ";
    } else if (count > 1) {
      state.result += common2.repeat("\n", count - 1);
    }
  }
  function readPlainScalar(state, nodeIndent, withinFlowCollection) {
    let captureStart;
    let captureEnd;
    let hasPendingContent;
    let _line;
    let _lineStart;
    let _lineIndent;
    const _kind = state.kind;
    const _result = state.result;
    let ch = state.input.charCodeAt(state.position);
    if (isWsOrEol(ch) || isFlowIndicator(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96) {
      return false;
    }
    if (ch === 63 || ch === 45) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
        return false;
      }
    }
    state.kind = "scalar";
    state.result = "";
    captureStart = captureEnd = state.position;
    hasPendingContent = false;
    while (ch !== 0) {
      if (ch === 58) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
          break;
        }
      } else if (ch === 35) {
        const preceding = state.input.charCodeAt(state.position - 1);
        if (isWsOrEol(preceding)) {
          break;
        }
      } else if (state.position === state.lineStart && testDocumentSeparator(state) || withinFlowCollection && isFlowIndicator(ch)) {
        break;
      } else if (isEol(ch)) {
        _line = state.line;
        _lineStart = state.lineStart;
        _lineIndent = state.lineIndent;
        skipSeparationSpace(state, false, -1);
        if (state.lineIndent >= nodeIndent) {
          hasPendingContent = true;
          ch = state.input.charCodeAt(state.position);
          continue;
        } else {
          state.position = captureEnd;
          state.line = _line;
          state.lineStart = _lineStart;
          state.lineIndent = _lineIndent;
          break;
        }
      }
      if (hasPendingContent) {
        captureSegment(state, captureStart, captureEnd, false);
        writeFoldedLines(state, state.line - _line);
        captureStart = captureEnd = state.position;
        hasPendingContent = false;
      }
      if (!isWhiteSpace(ch)) {
        captureEnd = state.position + 1;
      }
      ch = state.input.charCodeAt(++state.position);
    }
    captureSegment(state, captureStart, captureEnd, false);
    if (state.result) {
      return true;
    }
    state.kind = _kind;
    state.result = _result;
    return false;
  }
  function readSingleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 39) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 39) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (ch === 39) {
          captureStart = state.position;
          state.position++;
          captureEnd = state.position;
        } else {
          return true;
        }
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a single quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a single quoted scalar");
  }
  function readDoubleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 34) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 34) {
        captureSegment(state, captureStart, state.position, true);
        state.position++;
        return true;
      } else if (ch === 92) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (isEol(ch)) {
          skipSeparationSpace(state, false, nodeIndent);
        } else if (ch < 256 && simpleEscapeCheck[ch]) {
          state.result += simpleEscapeMap[ch];
          state.position++;
        } else if ((tmp = escapedHexLen(ch)) > 0) {
          let hexLength = tmp;
          let hexResult = 0;
          for (; hexLength > 0; hexLength--) {
            ch = state.input.charCodeAt(++state.position);
            if ((tmp = fromHexCode(ch)) >= 0) {
              hexResult = (hexResult << 4) + tmp;
            } else {
              throwError(state, "expected hexadecimal character");
            }
          }
          state.result += charFromCodepoint(hexResult);
          state.position++;
        } else {
          throwError(state, "unknown escape sequence");
        }
        captureStart = captureEnd = state.position;
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a double quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a double quoted scalar");
  }
  function readFlowCollection(state, nodeIndent) {
    let readNext = true;
    let _line;
    let _lineStart;
    let _pos;
    const _tag = state.tag;
    let _result;
    const _anchor = state.anchor;
    let terminator;
    let isPair;
    let isExplicitPair;
    let isMapping;
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyNode;
    let keyTag;
    let valueNode;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 91) {
      terminator = 93;
      isMapping = false;
      _result = [];
    } else if (ch === 123) {
      terminator = 125;
      isMapping = true;
      _result = {};
    } else {
      return false;
    }
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    ch = state.input.charCodeAt(++state.position);
    while (ch !== 0) {
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === terminator) {
        state.position++;
        state.tag = _tag;
        state.anchor = _anchor;
        state.kind = isMapping ? "mapping" : "sequence";
        state.result = _result;
        return true;
      } else if (!readNext) {
        throwError(state, "missed comma between flow collection entries");
      } else if (ch === 44) {
        throwError(state, "expected the node content, but found ','");
      }
      keyTag = keyNode = valueNode = null;
      isPair = isExplicitPair = false;
      if (ch === 63) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following)) {
          isPair = isExplicitPair = true;
          state.position++;
          skipSeparationSpace(state, true, nodeIndent);
        }
      }
      _line = state.line;
      _lineStart = state.lineStart;
      _pos = state.position;
      composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
      keyTag = state.tag;
      keyNode = state.result;
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if ((isExplicitPair || state.line === _line) && ch === 58) {
        isPair = true;
        ch = state.input.charCodeAt(++state.position);
        skipSeparationSpace(state, true, nodeIndent);
        composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
        valueNode = state.result;
      }
      if (isMapping) {
        storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos);
      } else if (isPair) {
        _result.push(storeMappingPair(state, null, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos));
      } else {
        _result.push(keyNode);
      }
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === 44) {
        readNext = true;
        ch = state.input.charCodeAt(++state.position);
      } else {
        readNext = false;
      }
    }
    throwError(state, "unexpected end of the stream within a flow collection");
  }
  function readBlockScalar(state, nodeIndent) {
    let folding;
    let chomping = CHOMPING_CLIP;
    let didReadContent = false;
    let detectedIndent = false;
    let textIndent = nodeIndent;
    let emptyLines = 0;
    let atMoreIndented = false;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 124) {
      folding = false;
    } else if (ch === 62) {
      folding = true;
    } else {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    while (ch !== 0) {
      ch = state.input.charCodeAt(++state.position);
      if (ch === 43 || ch === 45) {
        if (CHOMPING_CLIP === chomping) {
          chomping = ch === 43 ? CHOMPING_KEEP : CHOMPING_STRIP;
        } else {
          throwError(state, "repeat of a chomping mode identifier");
        }
      } else if ((tmp = fromDecimalCode(ch)) >= 0) {
        if (tmp === 0) {
          throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
        } else if (!detectedIndent) {
          textIndent = nodeIndent + tmp - 1;
          detectedIndent = true;
        } else {
          throwError(state, "repeat of an indentation width identifier");
        }
      } else {
        break;
      }
    }
    if (isWhiteSpace(ch)) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (isWhiteSpace(ch));
      if (ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (!isEol(ch) && ch !== 0);
      }
    }
    while (ch !== 0) {
      readLineBreak(state);
      state.lineIndent = 0;
      ch = state.input.charCodeAt(state.position);
      while ((!detectedIndent || state.lineIndent < textIndent) && ch === 32) {
        state.lineIndent++;
        ch = state.input.charCodeAt(++state.position);
      }
      if (!detectedIndent && state.lineIndent > textIndent) {
        textIndent = state.lineIndent;
      }
      if (isEol(ch)) {
        emptyLines++;
        continue;
      }
      if (!detectedIndent && textIndent === 0) {
        throwError(state, "missing indentation for block scalar");
      }
      if (state.lineIndent < textIndent) {
        if (chomping === CHOMPING_KEEP) {
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (chomping === CHOMPING_CLIP) {
          if (didReadContent) {
            state.result += "\n";
          }
        }
        break;
      }
      if (folding) {
        if (isWhiteSpace(ch)) {
          atMoreIndented = true;
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (atMoreIndented) {
          atMoreIndented = false;
          state.result += common2.repeat("\n", emptyLines + 1);
        } else if (emptyLines === 0) {
          if (didReadContent) {
            state.result += " ";
          }
        } else {
          state.result += common2.repeat("\n", emptyLines);
        }
      } else {
        state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
      }
      didReadContent = true;
      detectedIndent = true;
      emptyLines = 0;
      const captureStart = state.position;
      while (!isEol(ch) && ch !== 0) {
        ch = state.input.charCodeAt(++state.position);
      }
      captureSegment(state, captureStart, state.position, false);
    }
    return true;
  }
  function readBlockSequence(state, nodeIndent) {
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = [];
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (ch !== 45) {
        break;
      }
      const following = state.input.charCodeAt(state.position + 1);
      if (!isWsOrEol(following)) {
        break;
      }
      detected = true;
      state.position++;
      if (skipSeparationSpace(state, true, -1)) {
        if (state.lineIndent <= nodeIndent) {
          _result.push(null);
          ch = state.input.charCodeAt(state.position);
          continue;
        }
      }
      const _line = state.line;
      composeNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
      _result.push(state.result);
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a sequence entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "sequence";
      state.result = _result;
      return true;
    }
    return false;
  }
  function readBlockMapping(state, nodeIndent, flowIndent) {
    let allowCompact;
    let _keyLine;
    let _keyLineStart;
    let _keyPos;
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = {};
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyTag = null;
    let keyNode = null;
    let valueNode = null;
    let atExplicitKey = false;
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (!atExplicitKey && state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      const following = state.input.charCodeAt(state.position + 1);
      const _line = state.line;
      if ((ch === 63 || ch === 58) && isWsOrEol(following)) {
        if (ch === 63) {
          if (atExplicitKey) {
            storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
            keyTag = keyNode = valueNode = null;
          }
          detected = true;
          atExplicitKey = true;
          allowCompact = true;
        } else if (atExplicitKey) {
          atExplicitKey = false;
          allowCompact = true;
        } else {
          throwError(state, "incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line");
        }
        state.position += 1;
        ch = following;
      } else {
        _keyLine = state.line;
        _keyLineStart = state.lineStart;
        _keyPos = state.position;
        if (!composeNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) {
          break;
        }
        if (state.line === _line) {
          ch = state.input.charCodeAt(state.position);
          while (isWhiteSpace(ch)) {
            ch = state.input.charCodeAt(++state.position);
          }
          if (ch === 58) {
            ch = state.input.charCodeAt(++state.position);
            if (!isWsOrEol(ch)) {
              throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
            }
            if (atExplicitKey) {
              storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
              keyTag = keyNode = valueNode = null;
            }
            detected = true;
            atExplicitKey = false;
            allowCompact = false;
            keyTag = state.tag;
            keyNode = state.result;
          } else if (detected) {
            throwError(state, "can not read an implicit mapping pair; a colon is missed");
          } else {
            state.tag = _tag;
            state.anchor = _anchor;
            return true;
          }
        } else if (detected) {
          throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
        } else {
          state.tag = _tag;
          state.anchor = _anchor;
          return true;
        }
      }
      if (state.line === _line || state.lineIndent > nodeIndent) {
        if (atExplicitKey) {
          _keyLine = state.line;
          _keyLineStart = state.lineStart;
          _keyPos = state.position;
        }
        if (composeNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, allowCompact)) {
          if (atExplicitKey) {
            keyNode = state.result;
          } else {
            valueNode = state.result;
          }
        }
        if (!atExplicitKey) {
          storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _keyLine, _keyLineStart, _keyPos);
          keyTag = keyNode = valueNode = null;
        }
        skipSeparationSpace(state, true, -1);
        ch = state.input.charCodeAt(state.position);
      }
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a mapping entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (atExplicitKey) {
      storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "mapping";
      state.result = _result;
    }
    return detected;
  }
  function readTagProperty(state) {
    let isVerbatim = false;
    let isNamed = false;
    let tagHandle;
    let tagName;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 33) return false;
    if (state.tag !== null) {
      throwError(state, "duplication of a tag property");
    }
    ch = state.input.charCodeAt(++state.position);
    if (ch === 60) {
      isVerbatim = true;
      ch = state.input.charCodeAt(++state.position);
    } else if (ch === 33) {
      isNamed = true;
      tagHandle = "!!";
      ch = state.input.charCodeAt(++state.position);
    } else {
      tagHandle = "!";
    }
    let _position = state.position;
    if (isVerbatim) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (ch !== 0 && ch !== 62);
      if (state.position < state.length) {
        tagName = state.input.slice(_position, state.position);
        ch = state.input.charCodeAt(++state.position);
      } else {
        throwError(state, "unexpected end of the stream within a verbatim tag");
      }
    } else {
      while (ch !== 0 && !isWsOrEol(ch)) {
        if (ch === 33) {
          if (!isNamed) {
            tagHandle = state.input.slice(_position - 1, state.position + 1);
            if (!PATTERN_TAG_HANDLE.test(tagHandle)) {
              throwError(state, "named tag handle cannot contain such characters");
            }
            isNamed = true;
            _position = state.position + 1;
          } else {
            throwError(state, "tag suffix cannot contain exclamation marks");
          }
        }
        ch = state.input.charCodeAt(++state.position);
      }
      tagName = state.input.slice(_position, state.position);
      if (PATTERN_FLOW_INDICATORS.test(tagName)) {
        throwError(state, "tag suffix cannot contain flow indicator characters");
      }
    }
    if (tagName && !PATTERN_TAG_URI.test(tagName)) {
      throwError(state, "tag name cannot contain such characters: " + tagName);
    }
    try {
      tagName = decodeURIComponent(tagName);
    } catch (err) {
      throwError(state, "tag name is malformed: " + tagName);
    }
    if (isVerbatim) {
      state.tag = tagName;
    } else if (_hasOwnProperty.call(state.tagMap, tagHandle)) {
      state.tag = state.tagMap[tagHandle] + tagName;
    } else if (tagHandle === "!") {
      state.tag = "!" + tagName;
    } else if (tagHandle === "!!") {
      state.tag = "tag:yaml.org,2002:" + tagName;
    } else {
      throwError(state, 'undeclared tag handle "' + tagHandle + '"');
    }
    return true;
  }
  function readAnchorProperty(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 38) return false;
    if (state.anchor !== null) {
      throwError(state, "duplication of an anchor property");
    }
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an anchor node must contain at least one character");
    }
    state.anchor = state.input.slice(_position, state.position);
    return true;
  }
  function readAlias(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 42) return false;
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an alias node must contain at least one character");
    }
    const alias = state.input.slice(_position, state.position);
    if (!_hasOwnProperty.call(state.anchorMap, alias)) {
      throwError(state, 'unidentified alias "' + alias + '"');
    }
    state.result = state.anchorMap[alias];
    skipSeparationSpace(state, true, -1);
    return true;
  }
  function tryReadBlockMappingFromProperty(state, propertyStart, nodeIndent, flowIndent) {
    const fallbackState = snapshotState(state);
    beginAnchorTransaction(state);
    restoreState(state, propertyStart);
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    if (readBlockMapping(state, nodeIndent, flowIndent) && state.kind === "mapping") {
      commitAnchorTransaction(state);
      return true;
    }
    rollbackAnchorTransaction(state);
    restoreState(state, fallbackState);
    return false;
  }
  function composeNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
    let allowBlockScalars;
    let allowBlockCollections;
    let indentStatus = 1;
    let atNewLine = false;
    let hasContent = false;
    let propertyStart = null;
    let type2;
    let flowIndent;
    let blockIndent;
    if (state.depth >= state.maxDepth) {
      throwError(state, "nesting exceeded maxDepth (" + state.maxDepth + ")");
    }
    state.depth += 1;
    if (state.listener !== null) {
      state.listener("open", state);
    }
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    const allowBlockStyles = allowBlockScalars = allowBlockCollections = CONTEXT_BLOCK_OUT === nodeContext || CONTEXT_BLOCK_IN === nodeContext;
    if (allowToSeek) {
      if (skipSeparationSpace(state, true, -1)) {
        atNewLine = true;
        if (state.lineIndent > parentIndent) {
          indentStatus = 1;
        } else if (state.lineIndent === parentIndent) {
          indentStatus = 0;
        } else if (state.lineIndent < parentIndent) {
          indentStatus = -1;
        }
      }
    }
    if (indentStatus === 1) {
      while (true) {
        const ch = state.input.charCodeAt(state.position);
        const propertyState = snapshotState(state);
        if (atNewLine && (ch === 33 && state.tag !== null || ch === 38 && state.anchor !== null)) {
          break;
        }
        if (!readTagProperty(state) && !readAnchorProperty(state)) {
          break;
        }
        if (propertyStart === null) {
          propertyStart = propertyState;
        }
        if (skipSeparationSpace(state, true, -1)) {
          atNewLine = true;
          allowBlockCollections = allowBlockStyles;
          if (state.lineIndent > parentIndent) {
            indentStatus = 1;
          } else if (state.lineIndent === parentIndent) {
            indentStatus = 0;
          } else if (state.lineIndent < parentIndent) {
            indentStatus = -1;
          }
        } else {
          allowBlockCollections = false;
        }
      }
    }
    if (allowBlockCollections) {
      allowBlockCollections = atNewLine || allowCompact;
    }
    if (indentStatus === 1 || CONTEXT_BLOCK_OUT === nodeContext) {
      if (CONTEXT_FLOW_IN === nodeContext || CONTEXT_FLOW_OUT === nodeContext) {
        flowIndent = parentIndent;
      } else {
        flowIndent = parentIndent + 1;
      }
      blockIndent = state.position - state.lineStart;
      if (indentStatus === 1) {
        if (allowBlockCollections && (readBlockSequence(state, blockIndent) || readBlockMapping(state, blockIndent, flowIndent)) || readFlowCollection(state, flowIndent)) {
          hasContent = true;
        } else {
          const ch = state.input.charCodeAt(state.position);
          if (propertyStart !== null && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62 && tryReadBlockMappingFromProperty(
            state,
            propertyStart,
            propertyStart.position - propertyStart.lineStart,
            flowIndent
          )) {
            hasContent = true;
          } else if (allowBlockScalars && readBlockScalar(state, flowIndent) || readSingleQuotedScalar(state, flowIndent) || readDoubleQuotedScalar(state, flowIndent)) {
            hasContent = true;
          } else if (readAlias(state)) {
            hasContent = true;
            if (state.tag !== null || state.anchor !== null) {
              throwError(state, "alias node should not have any properties");
            }
          } else if (readPlainScalar(state, flowIndent, CONTEXT_FLOW_IN === nodeContext)) {
            hasContent = true;
            if (state.tag === null) {
              state.tag = "?";
            }
          }
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
        }
      } else if (indentStatus === 0) {
        hasContent = allowBlockCollections && readBlockSequence(state, blockIndent);
      }
    }
    if (state.tag === null) {
      if (state.anchor !== null) {
        storeAnchor(state, state.anchor, state.result);
      }
    } else if (state.tag === "?") {
      if (state.result !== null && state.kind !== "scalar") {
        throwError(state, 'unacceptable node kind for !<?> tag; it should be "scalar", not "' + state.kind + '"');
      }
      for (let typeIndex = 0, typeQuantity = state.implicitTypes.length; typeIndex < typeQuantity; typeIndex += 1) {
        type2 = state.implicitTypes[typeIndex];
        if (type2.resolve(state.result)) {
          state.result = type2.construct(state.result);
          state.tag = type2.tag;
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
          break;
        }
      }
    } else if (state.tag !== "!") {
      if (_hasOwnProperty.call(state.typeMap[state.kind || "fallback"], state.tag)) {
        type2 = state.typeMap[state.kind || "fallback"][state.tag];
      } else {
        type2 = null;
        const typeList = state.typeMap.multi[state.kind || "fallback"];
        for (let typeIndex = 0, typeQuantity = typeList.length; typeIndex < typeQuantity; typeIndex += 1) {
          if (state.tag.slice(0, typeList[typeIndex].tag.length) === typeList[typeIndex].tag) {
            type2 = typeList[typeIndex];
            break;
          }
        }
      }
      if (!type2) {
        throwError(state, "unknown tag !<" + state.tag + ">");
      }
      if (state.result !== null && type2.kind !== state.kind) {
        throwError(state, "unacceptable node kind for !<" + state.tag + '> tag; it should be "' + type2.kind + '", not "' + state.kind + '"');
      }
      if (!type2.resolve(state.result, state.tag)) {
        throwError(state, "cannot resolve a node with !<" + state.tag + "> explicit tag");
      } else {
        state.result = type2.construct(state.result, state.tag);
        if (state.anchor !== null) {
          storeAnchor(state, state.anchor, state.result);
        }
      }
    }
    if (state.listener !== null) {
      state.listener("close", state);
    }
    state.depth -= 1;
    return state.tag !== null || state.anchor !== null || hasContent;
  }
  function readDocument(state) {
    const documentStart = state.position;
    let hasDirectives = false;
    let ch;
    state.version = null;
    state.checkLineBreaks = state.legacy;
    state.tagMap = /* @__PURE__ */ Object.create(null);
    state.anchorMap = /* @__PURE__ */ Object.create(null);
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if (state.lineIndent > 0 || ch !== 37) {
        break;
      }
      hasDirectives = true;
      ch = state.input.charCodeAt(++state.position);
      let _position = state.position;
      while (ch !== 0 && !isWsOrEol(ch)) {
        ch = state.input.charCodeAt(++state.position);
      }
      const directiveName = state.input.slice(_position, state.position);
      const directiveArgs = [];
      if (directiveName.length < 1) {
        throwError(state, "directive name must not be less than one character in length");
      }
      while (ch !== 0) {
        while (isWhiteSpace(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        if (ch === 35) {
          do {
            ch = state.input.charCodeAt(++state.position);
          } while (ch !== 0 && !isEol(ch));
          break;
        }
        if (isEol(ch)) break;
        _position = state.position;
        while (ch !== 0 && !isWsOrEol(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        directiveArgs.push(state.input.slice(_position, state.position));
      }
      if (ch !== 0) readLineBreak(state);
      if (_hasOwnProperty.call(directiveHandlers, directiveName)) {
        directiveHandlers[directiveName](state, directiveName, directiveArgs);
      } else {
        throwWarning(state, 'unknown document directive "' + directiveName + '"');
      }
    }
    skipSeparationSpace(state, true, -1);
    if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45) {
      state.position += 3;
      skipSeparationSpace(state, true, -1);
    } else if (hasDirectives) {
      throwError(state, "directives end mark is expected");
    }
    composeNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, true);
    skipSeparationSpace(state, true, -1);
    if (state.checkLineBreaks && PATTERN_NON_ASCII_LINE_BREAKS.test(state.input.slice(documentStart, state.position))) {
      throwWarning(state, "non-ASCII line breaks are interpreted as content");
    }
    state.documents.push(state.result);
    if (state.position === state.lineStart && testDocumentSeparator(state)) {
      if (state.input.charCodeAt(state.position) === 46) {
        state.position += 3;
        skipSeparationSpace(state, true, -1);
      }
      return;
    }
    if (state.position < state.length - 1) {
      throwError(state, "end of the stream or a document separator is expected");
    }
  }
  function loadDocuments(input, options) {
    input = String(input);
    options = options || {};
    if (input.length !== 0) {
      if (input.charCodeAt(input.length - 1) !== 10 && input.charCodeAt(input.length - 1) !== 13) {
        input += "\n";
      }
      if (input.charCodeAt(0) === 65279) {
        input = input.slice(1);
      }
    }
    const state = new State2(input, options);
    const nullpos = input.indexOf("\0");
    if (nullpos !== -1) {
      state.position = nullpos;
      throwError(state, "null byte is not allowed in input");
    }
    state.input += "\0";
    while (state.input.charCodeAt(state.position) === 32) {
      state.lineIndent += 1;
      state.position += 1;
    }
    while (state.position < state.length - 1) {
      readDocument(state);
    }
    return state.documents;
  }
  function loadAll2(input, iterator, options) {
    if (iterator !== null && typeof iterator === "object" && typeof options === "undefined") {
      options = iterator;
      iterator = null;
    }
    const documents = loadDocuments(input, options);
    if (typeof iterator !== "function") {
      return documents;
    }
    for (let index2 = 0, length = documents.length; index2 < length; index2 += 1) {
      iterator(documents[index2]);
    }
  }
  function load22(input, options) {
    const documents = loadDocuments(input, options);
    if (documents.length === 0) {
      return void 0;
    } else if (documents.length === 1) {
      return documents[0];
    }
    throw new YAMLException2("expected a single document in the stream, but found more");
  }
  loader.loadAll = loadAll2;
  loader.load = load22;
  return loader;
}
var dumper = {};
var hasRequiredDumper;
function requireDumper() {
  if (hasRequiredDumper) return dumper;
  hasRequiredDumper = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const DEFAULT_SCHEMA2 = require_default();
  const _toString = Object.prototype.toString;
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CHAR_BOM = 65279;
  const CHAR_TAB = 9;
  const CHAR_LINE_FEED = 10;
  const CHAR_CARRIAGE_RETURN = 13;
  const CHAR_SPACE = 32;
  const CHAR_EXCLAMATION = 33;
  const CHAR_DOUBLE_QUOTE = 34;
  const CHAR_SHARP = 35;
  const CHAR_PERCENT = 37;
  const CHAR_AMPERSAND = 38;
  const CHAR_SINGLE_QUOTE = 39;
  const CHAR_ASTERISK = 42;
  const CHAR_COMMA = 44;
  const CHAR_MINUS = 45;
  const CHAR_COLON = 58;
  const CHAR_EQUALS = 61;
  const CHAR_GREATER_THAN = 62;
  const CHAR_QUESTION = 63;
  const CHAR_COMMERCIAL_AT = 64;
  const CHAR_LEFT_SQUARE_BRACKET = 91;
  const CHAR_RIGHT_SQUARE_BRACKET = 93;
  const CHAR_GRAVE_ACCENT = 96;
  const CHAR_LEFT_CURLY_BRACKET = 123;
  const CHAR_VERTICAL_LINE = 124;
  const CHAR_RIGHT_CURLY_BRACKET = 125;
  const ESCAPE_SEQUENCES = {};
  ESCAPE_SEQUENCES[0] = "\\0";
  ESCAPE_SEQUENCES[7] = "\\a";
  ESCAPE_SEQUENCES[8] = "\\b";
  ESCAPE_SEQUENCES[9] = "\\t";
  ESCAPE_SEQUENCES[10] = "\\n";
  ESCAPE_SEQUENCES[11] = "\\v";
  ESCAPE_SEQUENCES[12] = "\\f";
  ESCAPE_SEQUENCES[13] = "\\r";
  ESCAPE_SEQUENCES[27] = "\\e";
  ESCAPE_SEQUENCES[34] = '\\"';
  ESCAPE_SEQUENCES[92] = "\\\\";
  ESCAPE_SEQUENCES[133] = "\\N";
  ESCAPE_SEQUENCES[160] = "\\_";
  ESCAPE_SEQUENCES[8232] = "\\L";
  ESCAPE_SEQUENCES[8233] = "\\P";
  const DEPRECATED_BOOLEANS_SYNTAX = [
    "y",
    "Y",
    "yes",
    "Yes",
    "YES",
    "on",
    "On",
    "ON",
    "n",
    "N",
    "no",
    "No",
    "NO",
    "off",
    "Off",
    "OFF"
  ];
  const DEPRECATED_BASE60_SYNTAX = /^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/;
  function compileStyleMap(schema2, map2) {
    if (map2 === null) return {};
    const result = {};
    const keys = Object.keys(map2);
    for (let index2 = 0, length = keys.length; index2 < length; index2 += 1) {
      let tag = keys[index2];
      let style = String(map2[tag]);
      if (tag.slice(0, 2) === "!!") {
        tag = "tag:yaml.org,2002:" + tag.slice(2);
      }
      const type2 = schema2.compiledTypeMap["fallback"][tag];
      if (type2 && _hasOwnProperty.call(type2.styleAliases, style)) {
        style = type2.styleAliases[style];
      }
      result[tag] = style;
    }
    return result;
  }
  function encodeHex(character) {
    let handle;
    let length;
    const string2 = character.toString(16).toUpperCase();
    if (character <= 255) {
      handle = "x";
      length = 2;
    } else if (character <= 65535) {
      handle = "u";
      length = 4;
    } else if (character <= 4294967295) {
      handle = "U";
      length = 8;
    } else {
      throw new YAMLException2("code point within a string may not be greater than 0xFFFFFFFF");
    }
    return "\\" + handle + common2.repeat("0", length - string2.length) + string2;
  }
  const QUOTING_TYPE_SINGLE = 1;
  const QUOTING_TYPE_DOUBLE = 2;
  function State2(options) {
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.indent = Math.max(1, options["indent"] || 2);
    this.noArrayIndent = options["noArrayIndent"] || false;
    this.skipInvalid = options["skipInvalid"] || false;
    this.flowLevel = common2.isNothing(options["flowLevel"]) ? -1 : options["flowLevel"];
    this.styleMap = compileStyleMap(this.schema, options["styles"] || null);
    this.sortKeys = options["sortKeys"] || false;
    this.lineWidth = options["lineWidth"] || 80;
    this.noRefs = options["noRefs"] || false;
    this.noCompatMode = options["noCompatMode"] || false;
    this.condenseFlow = options["condenseFlow"] || false;
    this.quotingType = options["quotingType"] === '"' ? QUOTING_TYPE_DOUBLE : QUOTING_TYPE_SINGLE;
    this.forceQuotes = options["forceQuotes"] || false;
    this.replacer = typeof options["replacer"] === "function" ? options["replacer"] : null;
    this.implicitTypes = this.schema.compiledImplicit;
    this.explicitTypes = this.schema.compiledExplicit;
    this.tag = null;
    this.result = "";
    this.duplicates = [];
    this.usedDuplicates = null;
  }
  function indentString(string2, spaces) {
    const ind = common2.repeat(" ", spaces);
    let position = 0;
    let result = "";
    const length = string2.length;
    while (position < length) {
      let line;
      const next = string2.indexOf("\n", position);
      if (next === -1) {
        line = string2.slice(position);
        position = length;
      } else {
        line = string2.slice(position, next + 1);
        position = next + 1;
      }
      if (line.length && line !== "\n") result += ind;
      result += line;
    }
    return result;
  }
  function generateNextLine(state, level) {
    return "\n" + common2.repeat(" ", state.indent * level);
  }
  function testImplicitResolving(state, str2) {
    for (let index2 = 0, length = state.implicitTypes.length; index2 < length; index2 += 1) {
      const type2 = state.implicitTypes[index2];
      if (type2.resolve(str2)) {
        return true;
      }
    }
    return false;
  }
  function isWhitespace(c) {
    return c === CHAR_SPACE || c === CHAR_TAB;
  }
  function isPrintable(c) {
    return c >= 32 && c <= 126 || c >= 161 && c <= 55295 && c !== 8232 && c !== 8233 || c >= 57344 && c <= 65533 && c !== CHAR_BOM || c >= 65536 && c <= 1114111;
  }
  function isNsCharOrWhitespace(c) {
    return isPrintable(c) && c !== CHAR_BOM && // - b-char
    c !== CHAR_CARRIAGE_RETURN && c !== CHAR_LINE_FEED;
  }
  function isPlainSafe(c, prev, inblock) {
    const cIsNsCharOrWhitespace = isNsCharOrWhitespace(c);
    const cIsNsChar = cIsNsCharOrWhitespace && !isWhitespace(c);
    return (
      // ns-plain-safe
      (inblock ? cIsNsCharOrWhitespace : cIsNsCharOrWhitespace && // - c-flow-indicator
      c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET) && // ns-plain-char
      c !== CHAR_SHARP && // false on '#'
      !(prev === CHAR_COLON && !cIsNsChar) || // false on ': '
      isNsCharOrWhitespace(prev) && !isWhitespace(prev) && c === CHAR_SHARP || // change to true on '[^ ]#'
      prev === CHAR_COLON && cIsNsChar
    );
  }
  function isPlainSafeFirst(c) {
    return isPrintable(c) && c !== CHAR_BOM && !isWhitespace(c) && // - s-white
    // - (c-indicator ::=
    // “-” | “?” | “:” | “,” | “[” | “]” | “{” | “}”
    c !== CHAR_MINUS && c !== CHAR_QUESTION && c !== CHAR_COLON && c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET && // | “#” | “&” | “*” | “!” | “|” | “=” | “>” | “'” | “"”
    c !== CHAR_SHARP && c !== CHAR_AMPERSAND && c !== CHAR_ASTERISK && c !== CHAR_EXCLAMATION && c !== CHAR_VERTICAL_LINE && c !== CHAR_EQUALS && c !== CHAR_GREATER_THAN && c !== CHAR_SINGLE_QUOTE && c !== CHAR_DOUBLE_QUOTE && // | “%” | “@” | “`”)
    c !== CHAR_PERCENT && c !== CHAR_COMMERCIAL_AT && c !== CHAR_GRAVE_ACCENT;
  }
  function isPlainSafeLast(c) {
    return !isWhitespace(c) && c !== CHAR_COLON;
  }
  function codePointAt(string2, pos) {
    const first = string2.charCodeAt(pos);
    let second;
    if (first >= 55296 && first <= 56319 && pos + 1 < string2.length) {
      second = string2.charCodeAt(pos + 1);
      if (second >= 56320 && second <= 57343) {
        return (first - 55296) * 1024 + second - 56320 + 65536;
      }
    }
    return first;
  }
  function needIndentIndicator(string2) {
    const leadingSpaceRe = /^\n* /;
    return leadingSpaceRe.test(string2);
  }
  const STYLE_PLAIN = 1;
  const STYLE_SINGLE = 2;
  const STYLE_LITERAL = 3;
  const STYLE_FOLDED = 4;
  const STYLE_DOUBLE = 5;
  function chooseScalarStyle(string2, singleLineOnly, indentPerLevel, lineWidth, testAmbiguousType, quotingType, forceQuotes, inblock) {
    let i;
    let char = 0;
    let prevChar = null;
    let hasLineBreak = false;
    let hasFoldableLine = false;
    const shouldTrackWidth = lineWidth !== -1;
    let previousLineBreak = -1;
    let plain = isPlainSafeFirst(codePointAt(string2, 0)) && isPlainSafeLast(codePointAt(string2, string2.length - 1));
    if (singleLineOnly || forceQuotes) {
      for (i = 0; i < string2.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string2, i);
        if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
    } else {
      for (i = 0; i < string2.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string2, i);
        if (char === CHAR_LINE_FEED) {
          hasLineBreak = true;
          if (shouldTrackWidth) {
            hasFoldableLine = hasFoldableLine || // Foldable line = too long, and not more-indented.
            i - previousLineBreak - 1 > lineWidth && string2[previousLineBreak + 1] !== " ";
            previousLineBreak = i;
          }
        } else if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
      hasFoldableLine = hasFoldableLine || shouldTrackWidth && (i - previousLineBreak - 1 > lineWidth && string2[previousLineBreak + 1] !== " ");
    }
    if (!hasLineBreak && !hasFoldableLine) {
      if (plain && !forceQuotes && !testAmbiguousType(string2)) {
        return STYLE_PLAIN;
      }
      return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
    }
    if (indentPerLevel > 9 && needIndentIndicator(string2)) {
      return STYLE_DOUBLE;
    }
    if (!forceQuotes) {
      return hasFoldableLine ? STYLE_FOLDED : STYLE_LITERAL;
    }
    return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
  }
  function writeScalar(state, string2, level, iskey, inblock) {
    state.dump = (function() {
      if (string2.length === 0) {
        return state.quotingType === QUOTING_TYPE_DOUBLE ? '""' : "''";
      }
      if (!state.noCompatMode) {
        if (DEPRECATED_BOOLEANS_SYNTAX.indexOf(string2) !== -1 || DEPRECATED_BASE60_SYNTAX.test(string2)) {
          return state.quotingType === QUOTING_TYPE_DOUBLE ? '"' + string2 + '"' : "'" + string2 + "'";
        }
      }
      const indent = state.indent * Math.max(1, level);
      const lineWidth = state.lineWidth === -1 ? -1 : Math.max(Math.min(state.lineWidth, 40), state.lineWidth - indent);
      const singleLineOnly = iskey || // No block styles in flow mode.
      state.flowLevel > -1 && level >= state.flowLevel;
      function testAmbiguity(string22) {
        return testImplicitResolving(state, string22);
      }
      switch (chooseScalarStyle(
        string2,
        singleLineOnly,
        state.indent,
        lineWidth,
        testAmbiguity,
        state.quotingType,
        state.forceQuotes && !iskey,
        inblock
      )) {
        case STYLE_PLAIN:
          return string2;
        case STYLE_SINGLE:
          return "'" + string2.replace(/'/g, "''") + "'";
        case STYLE_LITERAL:
          return "|" + blockHeader(string2, state.indent) + dropEndingNewline(indentString(string2, indent));
        case STYLE_FOLDED:
          return ">" + blockHeader(string2, state.indent) + dropEndingNewline(indentString(foldString(string2, lineWidth), indent));
        case STYLE_DOUBLE:
          return '"' + escapeString(string2) + '"';
        default:
          throw new YAMLException2("impossible error: invalid scalar style");
      }
    })();
  }
  function blockHeader(string2, indentPerLevel) {
    const indentIndicator = needIndentIndicator(string2) ? String(indentPerLevel) : "";
    const clip = string2[string2.length - 1] === "\n";
    const keep = clip && (string2[string2.length - 2] === "\n" || string2 === "\n");
    const chomp = keep ? "+" : clip ? "" : "-";
    return indentIndicator + chomp + "\n";
  }
  function dropEndingNewline(string2) {
    return string2[string2.length - 1] === "\n" ? string2.slice(0, -1) : string2;
  }
  function foldString(string2, width) {
    const lineRe = /(\n+)([^\n]*)/g;
    let result = (function() {
      let nextLF = string2.indexOf("\n");
      nextLF = nextLF !== -1 ? nextLF : string2.length;
      lineRe.lastIndex = nextLF;
      return foldLine(string2.slice(0, nextLF), width);
    })();
    let prevMoreIndented = string2[0] === "\n" || string2[0] === " ";
    let moreIndented;
    let match;
    while (match = lineRe.exec(string2)) {
      const prefix = match[1];
      const line = match[2];
      moreIndented = line[0] === " ";
      result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
      prevMoreIndented = moreIndented;
    }
    return result;
  }
  function foldLine(line, width) {
    if (line === "" || line[0] === " ") return line;
    const breakRe = / [^ ]/g;
    let match;
    let start = 0;
    let end;
    let curr = 0;
    let next = 0;
    let result = "";
    while (match = breakRe.exec(line)) {
      next = match.index;
      if (next - start > width) {
        end = curr > start ? curr : next;
        result += "\n" + line.slice(start, end);
        start = end + 1;
      }
      curr = next;
    }
    result += "\n";
    if (line.length - start > width && curr > start) {
      result += line.slice(start, curr) + "\n" + line.slice(curr + 1);
    } else {
      result += line.slice(start);
    }
    return result.slice(1);
  }
  function escapeString(string2) {
    let result = "";
    let char = 0;
    for (let i = 0; i < string2.length; char >= 65536 ? i += 2 : i++) {
      char = codePointAt(string2, i);
      const escapeSeq = ESCAPE_SEQUENCES[char];
      if (!escapeSeq && isPrintable(char)) {
        result += string2[i];
        if (char >= 65536) result += string2[i + 1];
      } else {
        result += escapeSeq || encodeHex(char);
      }
    }
    return result;
  }
  function writeFlowSequence(state, level, object2) {
    let _result = "";
    const _tag = state.tag;
    for (let index2 = 0, length = object2.length; index2 < length; index2 += 1) {
      let value = object2[index2];
      if (state.replacer) {
        value = state.replacer.call(object2, String(index2), value);
      }
      if (writeNode(state, level, value, false, false) || typeof value === "undefined" && writeNode(state, level, null, false, false)) {
        if (_result !== "") _result += "," + (!state.condenseFlow ? " " : "");
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = "[" + _result + "]";
  }
  function writeBlockSequence(state, level, object2, compact) {
    let _result = "";
    const _tag = state.tag;
    for (let index2 = 0, length = object2.length; index2 < length; index2 += 1) {
      let value = object2[index2];
      if (state.replacer) {
        value = state.replacer.call(object2, String(index2), value);
      }
      if (writeNode(state, level + 1, value, true, true, false, true) || typeof value === "undefined" && writeNode(state, level + 1, null, true, true, false, true)) {
        if (!compact || _result !== "") {
          _result += generateNextLine(state, level);
        }
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          _result += "-";
        } else {
          _result += "- ";
        }
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = _result || "[]";
  }
  function writeFlowMapping(state, level, object2) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object2);
    for (let index2 = 0, length = objectKeyList.length; index2 < length; index2 += 1) {
      let pairBuffer = "";
      if (_result !== "") pairBuffer += ", ";
      if (state.condenseFlow) pairBuffer += '"';
      const objectKey = objectKeyList[index2];
      let objectValue = object2[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object2, objectKey, objectValue);
      }
      if (!writeNode(state, level, objectKey, false, false)) {
        continue;
      }
      if (state.dump.length > 1024) pairBuffer += "? ";
      pairBuffer += state.dump + (state.condenseFlow ? '"' : "") + ":" + (state.condenseFlow ? "" : " ");
      if (!writeNode(state, level, objectValue, false, false)) {
        continue;
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = "{" + _result + "}";
  }
  function writeBlockMapping(state, level, object2, compact) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object2);
    if (state.sortKeys === true) {
      objectKeyList.sort();
    } else if (typeof state.sortKeys === "function") {
      objectKeyList.sort(state.sortKeys);
    } else if (state.sortKeys) {
      throw new YAMLException2("sortKeys must be a boolean or a function");
    }
    for (let index2 = 0, length = objectKeyList.length; index2 < length; index2 += 1) {
      let pairBuffer = "";
      if (!compact || _result !== "") {
        pairBuffer += generateNextLine(state, level);
      }
      const objectKey = objectKeyList[index2];
      let objectValue = object2[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object2, objectKey, objectValue);
      }
      if (!writeNode(state, level + 1, objectKey, true, true, true)) {
        continue;
      }
      const explicitPair = state.tag !== null && state.tag !== "?" || state.dump && state.dump.length > 1024;
      if (explicitPair) {
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          pairBuffer += "?";
        } else {
          pairBuffer += "? ";
        }
      }
      pairBuffer += state.dump;
      if (explicitPair) {
        pairBuffer += generateNextLine(state, level);
      }
      if (!writeNode(state, level + 1, objectValue, true, explicitPair)) {
        continue;
      }
      if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
        pairBuffer += ":";
      } else {
        pairBuffer += ": ";
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = _result || "{}";
  }
  function detectType(state, object2, explicit) {
    const typeList = explicit ? state.explicitTypes : state.implicitTypes;
    for (let index2 = 0, length = typeList.length; index2 < length; index2 += 1) {
      const type2 = typeList[index2];
      if ((type2.instanceOf || type2.predicate) && (!type2.instanceOf || typeof object2 === "object" && object2 instanceof type2.instanceOf) && (!type2.predicate || type2.predicate(object2))) {
        if (explicit) {
          if (type2.multi && type2.representName) {
            state.tag = type2.representName(object2);
          } else {
            state.tag = type2.tag;
          }
        } else {
          state.tag = "?";
        }
        if (type2.represent) {
          const style = state.styleMap[type2.tag] || type2.defaultStyle;
          let _result;
          if (_toString.call(type2.represent) === "[object Function]") {
            _result = type2.represent(object2, style);
          } else if (_hasOwnProperty.call(type2.represent, style)) {
            _result = type2.represent[style](object2, style);
          } else {
            throw new YAMLException2("!<" + type2.tag + '> tag resolver accepts not "' + style + '" style');
          }
          state.dump = _result;
        }
        return true;
      }
    }
    return false;
  }
  function writeNode(state, level, object2, block2, compact, iskey, isblockseq) {
    state.tag = null;
    state.dump = object2;
    if (!detectType(state, object2, false)) {
      detectType(state, object2, true);
    }
    const type2 = _toString.call(state.dump);
    const inblock = block2;
    if (block2) {
      block2 = state.flowLevel < 0 || state.flowLevel > level;
    }
    const objectOrArray = type2 === "[object Object]" || type2 === "[object Array]";
    let duplicateIndex;
    let duplicate;
    if (objectOrArray) {
      duplicateIndex = state.duplicates.indexOf(object2);
      duplicate = duplicateIndex !== -1;
    }
    if (state.tag !== null && state.tag !== "?" || duplicate || state.indent !== 2 && level > 0) {
      compact = false;
    }
    if (duplicate && state.usedDuplicates[duplicateIndex]) {
      state.dump = "*ref_" + duplicateIndex;
    } else {
      if (objectOrArray && duplicate && !state.usedDuplicates[duplicateIndex]) {
        state.usedDuplicates[duplicateIndex] = true;
      }
      if (type2 === "[object Object]") {
        if (block2 && Object.keys(state.dump).length !== 0) {
          writeBlockMapping(state, level, state.dump, compact);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowMapping(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object Array]") {
        if (block2 && state.dump.length !== 0) {
          if (state.noArrayIndent && !isblockseq && level > 0) {
            writeBlockSequence(state, level - 1, state.dump, compact);
          } else {
            writeBlockSequence(state, level, state.dump, compact);
          }
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowSequence(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object String]") {
        if (state.tag !== "?") {
          writeScalar(state, state.dump, level, iskey, inblock);
        }
      } else if (type2 === "[object Undefined]") {
        return false;
      } else {
        if (state.skipInvalid) return false;
        throw new YAMLException2("unacceptable kind of an object to dump " + type2);
      }
      if (state.tag !== null && state.tag !== "?") {
        let tagStr = encodeURI(
          state.tag[0] === "!" ? state.tag.slice(1) : state.tag
        ).replace(/!/g, "%21");
        if (state.tag[0] === "!") {
          tagStr = "!" + tagStr;
        } else if (tagStr.slice(0, 18) === "tag:yaml.org,2002:") {
          tagStr = "!!" + tagStr.slice(18);
        } else {
          tagStr = "!<" + tagStr + ">";
        }
        state.dump = tagStr + " " + state.dump;
      }
    }
    return true;
  }
  function getDuplicateReferences(object2, state) {
    const objects = [];
    const duplicatesIndexes = [];
    inspectNode(object2, objects, duplicatesIndexes);
    const length = duplicatesIndexes.length;
    for (let index2 = 0; index2 < length; index2 += 1) {
      state.duplicates.push(objects[duplicatesIndexes[index2]]);
    }
    state.usedDuplicates = new Array(length);
  }
  function inspectNode(object2, objects, duplicatesIndexes) {
    if (object2 !== null && typeof object2 === "object") {
      const index2 = objects.indexOf(object2);
      if (index2 !== -1) {
        if (duplicatesIndexes.indexOf(index2) === -1) {
          duplicatesIndexes.push(index2);
        }
      } else {
        objects.push(object2);
        if (Array.isArray(object2)) {
          for (let i = 0, length = object2.length; i < length; i += 1) {
            inspectNode(object2[i], objects, duplicatesIndexes);
          }
        } else {
          const objectKeyList = Object.keys(object2);
          for (let i = 0, length = objectKeyList.length; i < length; i += 1) {
            inspectNode(object2[objectKeyList[i]], objects, duplicatesIndexes);
          }
        }
      }
    }
  }
  function dump2(input, options) {
    options = options || {};
    const state = new State2(options);
    if (!state.noRefs) getDuplicateReferences(input, state);
    let value = input;
    if (state.replacer) {
      value = state.replacer.call({ "": value }, "", value);
    }
    if (writeNode(state, 0, value, true, true)) return state.dump + "\n";
    return "";
  }
  dumper.dump = dump2;
  return dumper;
}
var hasRequiredJsYaml;
function requireJsYaml() {
  if (hasRequiredJsYaml) return jsYaml;
  hasRequiredJsYaml = 1;
  const loader2 = requireLoader();
  const dumper2 = requireDumper();
  function renamed(from2, to) {
    return function() {
      throw new Error("Function yaml." + from2 + " is removed in js-yaml 4. Use yaml." + to + " instead, which is now safe by default.");
    };
  }
  jsYaml.Type = requireType();
  jsYaml.Schema = requireSchema();
  jsYaml.FAILSAFE_SCHEMA = requireFailsafe();
  jsYaml.JSON_SCHEMA = requireJson();
  jsYaml.CORE_SCHEMA = requireCore();
  jsYaml.DEFAULT_SCHEMA = require_default();
  jsYaml.load = loader2.load;
  jsYaml.loadAll = loader2.loadAll;
  jsYaml.dump = dumper2.dump;
  jsYaml.YAMLException = requireException();
  jsYaml.types = {
    binary: requireBinary(),
    float: requireFloat(),
    map: requireMap(),
    null: require_null(),
    pairs: requirePairs(),
    set: requireSet(),
    timestamp: requireTimestamp(),
    bool: requireBool(),
    int: requireInt(),
    merge: requireMerge(),
    omap: requireOmap(),
    seq: requireSeq(),
    str: requireStr()
  };
  jsYaml.safeLoad = renamed("safeLoad", "load");
  jsYaml.safeLoadAll = renamed("safeLoadAll", "loadAll");
  jsYaml.safeDump = renamed("safeDump", "dump");
  return jsYaml;
}
var jsYamlExports = requireJsYaml();
var yaml = /* @__PURE__ */ getDefaultExportFromCjs(jsYamlExports);
var {
  Type,
  Schema,
  FAILSAFE_SCHEMA,
  JSON_SCHEMA,
  CORE_SCHEMA,
  DEFAULT_SCHEMA,
  load,
  loadAll,
  dump,
  YAMLException,
  types,
  safeLoad,
  safeLoadAll,
  safeDump
} = yaml;

// node_modules/@kubernetes/client-node/dist/config.js
import net from "node:net";
import path4 from "node:path";

// slim:node-fetch
var Headers2 = void 0;
var node_fetch_default = void 0;

// node_modules/@kubernetes/client-node/dist/azure_auth.js
import proc from "node:child_process";

// node_modules/jsonpath-plus/dist/index-node-esm.js
import vm from "vm";
var Hooks = class {
  /**
   * @callback HookCallback
   * @this {*|Jsep} this
   * @param {Jsep} env
   * @returns: void
   */
  /**
   * Adds the given callback to the list of callbacks for the given hook.
   *
   * The callback will be invoked when the hook it is registered for is run.
   *
   * One callback function can be registered to multiple hooks and the same hook multiple times.
   *
   * @param {string|object} name The name of the hook, or an object of callbacks keyed by name
   * @param {HookCallback|boolean} callback The callback function which is given environment variables.
   * @param {?boolean} [first=false] Will add the hook to the top of the list (defaults to the bottom)
   * @public
   */
  add(name, callback, first) {
    if (typeof arguments[0] != "string") {
      for (let name2 in arguments[0]) {
        this.add(name2, arguments[0][name2], arguments[1]);
      }
    } else {
      (Array.isArray(name) ? name : [name]).forEach(function(name2) {
        this[name2] = this[name2] || [];
        if (callback) {
          this[name2][first ? "unshift" : "push"](callback);
        }
      }, this);
    }
  }
  /**
   * Runs a hook invoking all registered callbacks with the given environment variables.
   *
   * Callbacks will be invoked synchronously and in the order in which they were registered.
   *
   * @param {string} name The name of the hook.
   * @param {Object<string, any>} env The environment variables of the hook passed to all callbacks registered.
   * @public
   */
  run(name, env) {
    this[name] = this[name] || [];
    this[name].forEach(function(callback) {
      callback.call(env && env.context ? env.context : env, env);
    });
  }
};
var Plugins = class {
  constructor(jsep2) {
    this.jsep = jsep2;
    this.registered = {};
  }
  /**
   * @callback PluginSetup
   * @this {Jsep} jsep
   * @returns: void
   */
  /**
   * Adds the given plugin(s) to the registry
   *
   * @param {object} plugins
   * @param {string} plugins.name The name of the plugin
   * @param {PluginSetup} plugins.init The init function
   * @public
   */
  register(...plugins) {
    plugins.forEach((plugin2) => {
      if (typeof plugin2 !== "object" || !plugin2.name || !plugin2.init) {
        throw new Error("Invalid JSEP plugin format");
      }
      if (this.registered[plugin2.name]) {
        return;
      }
      plugin2.init(this.jsep);
      this.registered[plugin2.name] = plugin2;
    });
  }
};
var Jsep = class _Jsep {
  /**
   * @returns {string}
   */
  static get version() {
    return "1.4.0";
  }
  /**
   * @returns {string}
   */
  static toString() {
    return "JavaScript Expression Parser (JSEP) v" + _Jsep.version;
  }
  // ==================== CONFIG ================================
  /**
   * @method addUnaryOp
   * @param {string} op_name The name of the unary op to add
   * @returns {Jsep}
   */
  static addUnaryOp(op_name) {
    _Jsep.max_unop_len = Math.max(op_name.length, _Jsep.max_unop_len);
    _Jsep.unary_ops[op_name] = 1;
    return _Jsep;
  }
  /**
   * @method jsep.addBinaryOp
   * @param {string} op_name The name of the binary op to add
   * @param {number} precedence The precedence of the binary op (can be a float). Higher number = higher precedence
   * @param {boolean} [isRightAssociative=false] whether operator is right-associative
   * @returns {Jsep}
   */
  static addBinaryOp(op_name, precedence, isRightAssociative) {
    _Jsep.max_binop_len = Math.max(op_name.length, _Jsep.max_binop_len);
    _Jsep.binary_ops[op_name] = precedence;
    if (isRightAssociative) {
      _Jsep.right_associative.add(op_name);
    } else {
      _Jsep.right_associative.delete(op_name);
    }
    return _Jsep;
  }
  /**
   * @method addIdentifierChar
   * @param {string} char The additional character to treat as a valid part of an identifier
   * @returns {Jsep}
   */
  static addIdentifierChar(char) {
    _Jsep.additional_identifier_chars.add(char);
    return _Jsep;
  }
  /**
   * @method addLiteral
   * @param {string} literal_name The name of the literal to add
   * @param {*} literal_value The value of the literal
   * @returns {Jsep}
   */
  static addLiteral(literal_name, literal_value) {
    _Jsep.literals[literal_name] = literal_value;
    return _Jsep;
  }
  /**
   * @method removeUnaryOp
   * @param {string} op_name The name of the unary op to remove
   * @returns {Jsep}
   */
  static removeUnaryOp(op_name) {
    delete _Jsep.unary_ops[op_name];
    if (op_name.length === _Jsep.max_unop_len) {
      _Jsep.max_unop_len = _Jsep.getMaxKeyLen(_Jsep.unary_ops);
    }
    return _Jsep;
  }
  /**
   * @method removeAllUnaryOps
   * @returns {Jsep}
   */
  static removeAllUnaryOps() {
    _Jsep.unary_ops = {};
    _Jsep.max_unop_len = 0;
    return _Jsep;
  }
  /**
   * @method removeIdentifierChar
   * @param {string} char The additional character to stop treating as a valid part of an identifier
   * @returns {Jsep}
   */
  static removeIdentifierChar(char) {
    _Jsep.additional_identifier_chars.delete(char);
    return _Jsep;
  }
  /**
   * @method removeBinaryOp
   * @param {string} op_name The name of the binary op to remove
   * @returns {Jsep}
   */
  static removeBinaryOp(op_name) {
    delete _Jsep.binary_ops[op_name];
    if (op_name.length === _Jsep.max_binop_len) {
      _Jsep.max_binop_len = _Jsep.getMaxKeyLen(_Jsep.binary_ops);
    }
    _Jsep.right_associative.delete(op_name);
    return _Jsep;
  }
  /**
   * @method removeAllBinaryOps
   * @returns {Jsep}
   */
  static removeAllBinaryOps() {
    _Jsep.binary_ops = {};
    _Jsep.max_binop_len = 0;
    return _Jsep;
  }
  /**
   * @method removeLiteral
   * @param {string} literal_name The name of the literal to remove
   * @returns {Jsep}
   */
  static removeLiteral(literal_name) {
    delete _Jsep.literals[literal_name];
    return _Jsep;
  }
  /**
   * @method removeAllLiterals
   * @returns {Jsep}
   */
  static removeAllLiterals() {
    _Jsep.literals = {};
    return _Jsep;
  }
  // ==================== END CONFIG ============================
  /**
   * @returns {string}
   */
  get char() {
    return this.expr.charAt(this.index);
  }
  /**
   * @returns {number}
   */
  get code() {
    return this.expr.charCodeAt(this.index);
  }
  /**
   * @param {string} expr a string with the passed in express
   * @returns Jsep
   */
  constructor(expr) {
    this.expr = expr;
    this.index = 0;
  }
  /**
   * static top-level parser
   * @returns {jsep.Expression}
   */
  static parse(expr) {
    return new _Jsep(expr).parse();
  }
  /**
   * Get the longest key length of any object
   * @param {object} obj
   * @returns {number}
   */
  static getMaxKeyLen(obj) {
    return Math.max(0, ...Object.keys(obj).map((k) => k.length));
  }
  /**
   * `ch` is a character code in the next three functions
   * @param {number} ch
   * @returns {boolean}
   */
  static isDecimalDigit(ch) {
    return ch >= 48 && ch <= 57;
  }
  /**
   * Returns the precedence of a binary operator or `0` if it isn't a binary operator. Can be float.
   * @param {string} op_val
   * @returns {number}
   */
  static binaryPrecedence(op_val) {
    return _Jsep.binary_ops[op_val] || 0;
  }
  /**
   * Looks for start of identifier
   * @param {number} ch
   * @returns {boolean}
   */
  static isIdentifierStart(ch) {
    return ch >= 65 && ch <= 90 || // A...Z
    ch >= 97 && ch <= 122 || // a...z
    ch >= 128 && !_Jsep.binary_ops[String.fromCharCode(ch)] || // any non-ASCII that is not an operator
    _Jsep.additional_identifier_chars.has(String.fromCharCode(ch));
  }
  /**
   * @param {number} ch
   * @returns {boolean}
   */
  static isIdentifierPart(ch) {
    return _Jsep.isIdentifierStart(ch) || _Jsep.isDecimalDigit(ch);
  }
  /**
   * throw error at index of the expression
   * @param {string} message
   * @throws
   */
  throwError(message) {
    const error = new Error(message + " at character " + this.index);
    error.index = this.index;
    error.description = message;
    throw error;
  }
  /**
   * Run a given hook
   * @param {string} name
   * @param {jsep.Expression|false} [node]
   * @returns {?jsep.Expression}
   */
  runHook(name, node2) {
    if (_Jsep.hooks[name]) {
      const env = {
        context: this,
        node: node2
      };
      _Jsep.hooks.run(name, env);
      return env.node;
    }
    return node2;
  }
  /**
   * Runs a given hook until one returns a node
   * @param {string} name
   * @returns {?jsep.Expression}
   */
  searchHook(name) {
    if (_Jsep.hooks[name]) {
      const env = {
        context: this
      };
      _Jsep.hooks[name].find(function(callback) {
        callback.call(env.context, env);
        return env.node;
      });
      return env.node;
    }
  }
  /**
   * Push `index` up to the next non-space character
   */
  gobbleSpaces() {
    let ch = this.code;
    while (ch === _Jsep.SPACE_CODE || ch === _Jsep.TAB_CODE || ch === _Jsep.LF_CODE || ch === _Jsep.CR_CODE) {
      ch = this.expr.charCodeAt(++this.index);
    }
    this.runHook("gobble-spaces");
  }
  /**
   * Top-level method to parse all expressions and returns compound or single node
   * @returns {jsep.Expression}
   */
  parse() {
    this.runHook("before-all");
    const nodes = this.gobbleExpressions();
    const node2 = nodes.length === 1 ? nodes[0] : {
      type: _Jsep.COMPOUND,
      body: nodes
    };
    return this.runHook("after-all", node2);
  }
  /**
   * top-level parser (but can be reused within as well)
   * @param {number} [untilICode]
   * @returns {jsep.Expression[]}
   */
  gobbleExpressions(untilICode) {
    let nodes = [], ch_i, node2;
    while (this.index < this.expr.length) {
      ch_i = this.code;
      if (ch_i === _Jsep.SEMCOL_CODE || ch_i === _Jsep.COMMA_CODE) {
        this.index++;
      } else {
        if (node2 = this.gobbleExpression()) {
          nodes.push(node2);
        } else if (this.index < this.expr.length) {
          if (ch_i === untilICode) {
            break;
          }
          this.throwError('Unexpected "' + this.char + '"');
        }
      }
    }
    return nodes;
  }
  /**
   * The main parsing function.
   * @returns {?jsep.Expression}
   */
  gobbleExpression() {
    const node2 = this.searchHook("gobble-expression") || this.gobbleBinaryExpression();
    this.gobbleSpaces();
    return this.runHook("after-expression", node2);
  }
  /**
   * Search for the operation portion of the string (e.g. `+`, `===`)
   * Start by taking the longest possible binary operations (3 characters: `===`, `!==`, `>>>`)
   * and move down from 3 to 2 to 1 character until a matching binary operation is found
   * then, return that binary operation
   * @returns {string|boolean}
   */
  gobbleBinaryOp() {
    this.gobbleSpaces();
    let to_check = this.expr.substr(this.index, _Jsep.max_binop_len);
    let tc_len = to_check.length;
    while (tc_len > 0) {
      if (_Jsep.binary_ops.hasOwnProperty(to_check) && (!_Jsep.isIdentifierStart(this.code) || this.index + to_check.length < this.expr.length && !_Jsep.isIdentifierPart(this.expr.charCodeAt(this.index + to_check.length)))) {
        this.index += tc_len;
        return to_check;
      }
      to_check = to_check.substr(0, --tc_len);
    }
    return false;
  }
  /**
   * This function is responsible for gobbling an individual expression,
   * e.g. `1`, `1+2`, `a+(b*2)-Math.sqrt(2)`
   * @returns {?jsep.BinaryExpression}
   */
  gobbleBinaryExpression() {
    let node2, biop, prec, stack, biop_info, left, right, i, cur_biop;
    left = this.gobbleToken();
    if (!left) {
      return left;
    }
    biop = this.gobbleBinaryOp();
    if (!biop) {
      return left;
    }
    biop_info = {
      value: biop,
      prec: _Jsep.binaryPrecedence(biop),
      right_a: _Jsep.right_associative.has(biop)
    };
    right = this.gobbleToken();
    if (!right) {
      this.throwError("Expected expression after " + biop);
    }
    stack = [left, biop_info, right];
    while (biop = this.gobbleBinaryOp()) {
      prec = _Jsep.binaryPrecedence(biop);
      if (prec === 0) {
        this.index -= biop.length;
        break;
      }
      biop_info = {
        value: biop,
        prec,
        right_a: _Jsep.right_associative.has(biop)
      };
      cur_biop = biop;
      const comparePrev = (prev) => biop_info.right_a && prev.right_a ? prec > prev.prec : prec <= prev.prec;
      while (stack.length > 2 && comparePrev(stack[stack.length - 2])) {
        right = stack.pop();
        biop = stack.pop().value;
        left = stack.pop();
        node2 = {
          type: _Jsep.BINARY_EXP,
          operator: biop,
          left,
          right
        };
        stack.push(node2);
      }
      node2 = this.gobbleToken();
      if (!node2) {
        this.throwError("Expected expression after " + cur_biop);
      }
      stack.push(biop_info, node2);
    }
    i = stack.length - 1;
    node2 = stack[i];
    while (i > 1) {
      node2 = {
        type: _Jsep.BINARY_EXP,
        operator: stack[i - 1].value,
        left: stack[i - 2],
        right: node2
      };
      i -= 2;
    }
    return node2;
  }
  /**
   * An individual part of a binary expression:
   * e.g. `foo.bar(baz)`, `1`, `"abc"`, `(a % 2)` (because it's in parenthesis)
   * @returns {boolean|jsep.Expression}
   */
  gobbleToken() {
    let ch, to_check, tc_len, node2;
    this.gobbleSpaces();
    node2 = this.searchHook("gobble-token");
    if (node2) {
      return this.runHook("after-token", node2);
    }
    ch = this.code;
    if (_Jsep.isDecimalDigit(ch) || ch === _Jsep.PERIOD_CODE) {
      return this.gobbleNumericLiteral();
    }
    if (ch === _Jsep.SQUOTE_CODE || ch === _Jsep.DQUOTE_CODE) {
      node2 = this.gobbleStringLiteral();
    } else if (ch === _Jsep.OBRACK_CODE) {
      node2 = this.gobbleArray();
    } else {
      to_check = this.expr.substr(this.index, _Jsep.max_unop_len);
      tc_len = to_check.length;
      while (tc_len > 0) {
        if (_Jsep.unary_ops.hasOwnProperty(to_check) && (!_Jsep.isIdentifierStart(this.code) || this.index + to_check.length < this.expr.length && !_Jsep.isIdentifierPart(this.expr.charCodeAt(this.index + to_check.length)))) {
          this.index += tc_len;
          const argument = this.gobbleToken();
          if (!argument) {
            this.throwError("missing unaryOp argument");
          }
          return this.runHook("after-token", {
            type: _Jsep.UNARY_EXP,
            operator: to_check,
            argument,
            prefix: true
          });
        }
        to_check = to_check.substr(0, --tc_len);
      }
      if (_Jsep.isIdentifierStart(ch)) {
        node2 = this.gobbleIdentifier();
        if (_Jsep.literals.hasOwnProperty(node2.name)) {
          node2 = {
            type: _Jsep.LITERAL,
            value: _Jsep.literals[node2.name],
            raw: node2.name
          };
        } else if (node2.name === _Jsep.this_str) {
          node2 = {
            type: _Jsep.THIS_EXP
          };
        }
      } else if (ch === _Jsep.OPAREN_CODE) {
        node2 = this.gobbleGroup();
      }
    }
    if (!node2) {
      return this.runHook("after-token", false);
    }
    node2 = this.gobbleTokenProperty(node2);
    return this.runHook("after-token", node2);
  }
  /**
   * Gobble properties of of identifiers/strings/arrays/groups.
   * e.g. `foo`, `bar.baz`, `foo['bar'].baz`
   * It also gobbles function calls:
   * e.g. `Math.acos(obj.angle)`
   * @param {jsep.Expression} node
   * @returns {jsep.Expression}
   */
  gobbleTokenProperty(node2) {
    this.gobbleSpaces();
    let ch = this.code;
    while (ch === _Jsep.PERIOD_CODE || ch === _Jsep.OBRACK_CODE || ch === _Jsep.OPAREN_CODE || ch === _Jsep.QUMARK_CODE) {
      let optional2;
      if (ch === _Jsep.QUMARK_CODE) {
        if (this.expr.charCodeAt(this.index + 1) !== _Jsep.PERIOD_CODE) {
          break;
        }
        optional2 = true;
        this.index += 2;
        this.gobbleSpaces();
        ch = this.code;
      }
      this.index++;
      if (ch === _Jsep.OBRACK_CODE) {
        node2 = {
          type: _Jsep.MEMBER_EXP,
          computed: true,
          object: node2,
          property: this.gobbleExpression()
        };
        if (!node2.property) {
          this.throwError('Unexpected "' + this.char + '"');
        }
        this.gobbleSpaces();
        ch = this.code;
        if (ch !== _Jsep.CBRACK_CODE) {
          this.throwError("Unclosed [");
        }
        this.index++;
      } else if (ch === _Jsep.OPAREN_CODE) {
        node2 = {
          type: _Jsep.CALL_EXP,
          "arguments": this.gobbleArguments(_Jsep.CPAREN_CODE),
          callee: node2
        };
      } else if (ch === _Jsep.PERIOD_CODE || optional2) {
        if (optional2) {
          this.index--;
        }
        this.gobbleSpaces();
        node2 = {
          type: _Jsep.MEMBER_EXP,
          computed: false,
          object: node2,
          property: this.gobbleIdentifier()
        };
      }
      if (optional2) {
        node2.optional = true;
      }
      this.gobbleSpaces();
      ch = this.code;
    }
    return node2;
  }
  /**
   * Parse simple numeric literals: `12`, `3.4`, `.5`. Do this by using a string to
   * keep track of everything in the numeric literal and then calling `parseFloat` on that string
   * @returns {jsep.Literal}
   */
  gobbleNumericLiteral() {
    let number2 = "", ch, chCode;
    while (_Jsep.isDecimalDigit(this.code)) {
      number2 += this.expr.charAt(this.index++);
    }
    if (this.code === _Jsep.PERIOD_CODE) {
      number2 += this.expr.charAt(this.index++);
      while (_Jsep.isDecimalDigit(this.code)) {
        number2 += this.expr.charAt(this.index++);
      }
    }
    ch = this.char;
    if (ch === "e" || ch === "E") {
      number2 += this.expr.charAt(this.index++);
      ch = this.char;
      if (ch === "+" || ch === "-") {
        number2 += this.expr.charAt(this.index++);
      }
      while (_Jsep.isDecimalDigit(this.code)) {
        number2 += this.expr.charAt(this.index++);
      }
      if (!_Jsep.isDecimalDigit(this.expr.charCodeAt(this.index - 1))) {
        this.throwError("Expected exponent (" + number2 + this.char + ")");
      }
    }
    chCode = this.code;
    if (_Jsep.isIdentifierStart(chCode)) {
      this.throwError("Variable names cannot start with a number (" + number2 + this.char + ")");
    } else if (chCode === _Jsep.PERIOD_CODE || number2.length === 1 && number2.charCodeAt(0) === _Jsep.PERIOD_CODE) {
      this.throwError("Unexpected period");
    }
    return {
      type: _Jsep.LITERAL,
      value: parseFloat(number2),
      raw: number2
    };
  }
  /**
   * Parses a string literal, staring with single or double quotes with basic support for escape codes
   * e.g. `"hello world"`, `'this is\nJSEP'`
   * @returns {jsep.Literal}
   */
  gobbleStringLiteral() {
    let str2 = "";
    const startIndex = this.index;
    const quote = this.expr.charAt(this.index++);
    let closed = false;
    while (this.index < this.expr.length) {
      let ch = this.expr.charAt(this.index++);
      if (ch === quote) {
        closed = true;
        break;
      } else if (ch === "\\") {
        ch = this.expr.charAt(this.index++);
        switch (ch) {
          case "n":
            str2 += "\n";
            break;
          case "r":
            str2 += "\r";
            break;
          case "t":
            str2 += "	";
            break;
          case "b":
            str2 += "\b";
            break;
          case "f":
            str2 += "\f";
            break;
          case "v":
            str2 += "\v";
            break;
          default:
            str2 += ch;
        }
      } else {
        str2 += ch;
      }
    }
    if (!closed) {
      this.throwError('Unclosed quote after "' + str2 + '"');
    }
    return {
      type: _Jsep.LITERAL,
      value: str2,
      raw: this.expr.substring(startIndex, this.index)
    };
  }
  /**
   * Gobbles only identifiers
   * e.g.: `foo`, `_value`, `$x1`
   * Also, this function checks if that identifier is a literal:
   * (e.g. `true`, `false`, `null`) or `this`
   * @returns {jsep.Identifier}
   */
  gobbleIdentifier() {
    let ch = this.code, start = this.index;
    if (_Jsep.isIdentifierStart(ch)) {
      this.index++;
    } else {
      this.throwError("Unexpected " + this.char);
    }
    while (this.index < this.expr.length) {
      ch = this.code;
      if (_Jsep.isIdentifierPart(ch)) {
        this.index++;
      } else {
        break;
      }
    }
    return {
      type: _Jsep.IDENTIFIER,
      name: this.expr.slice(start, this.index)
    };
  }
  /**
   * Gobbles a list of arguments within the context of a function call
   * or array literal. This function also assumes that the opening character
   * `(` or `[` has already been gobbled, and gobbles expressions and commas
   * until the terminator character `)` or `]` is encountered.
   * e.g. `foo(bar, baz)`, `my_func()`, or `[bar, baz]`
   * @param {number} termination
   * @returns {jsep.Expression[]}
   */
  gobbleArguments(termination) {
    const args = [];
    let closed = false;
    let separator_count = 0;
    while (this.index < this.expr.length) {
      this.gobbleSpaces();
      let ch_i = this.code;
      if (ch_i === termination) {
        closed = true;
        this.index++;
        if (termination === _Jsep.CPAREN_CODE && separator_count && separator_count >= args.length) {
          this.throwError("Unexpected token " + String.fromCharCode(termination));
        }
        break;
      } else if (ch_i === _Jsep.COMMA_CODE) {
        this.index++;
        separator_count++;
        if (separator_count !== args.length) {
          if (termination === _Jsep.CPAREN_CODE) {
            this.throwError("Unexpected token ,");
          } else if (termination === _Jsep.CBRACK_CODE) {
            for (let arg = args.length; arg < separator_count; arg++) {
              args.push(null);
            }
          }
        }
      } else if (args.length !== separator_count && separator_count !== 0) {
        this.throwError("Expected comma");
      } else {
        const node2 = this.gobbleExpression();
        if (!node2 || node2.type === _Jsep.COMPOUND) {
          this.throwError("Expected comma");
        }
        args.push(node2);
      }
    }
    if (!closed) {
      this.throwError("Expected " + String.fromCharCode(termination));
    }
    return args;
  }
  /**
   * Responsible for parsing a group of things within parentheses `()`
   * that have no identifier in front (so not a function call)
   * This function assumes that it needs to gobble the opening parenthesis
   * and then tries to gobble everything within that parenthesis, assuming
   * that the next thing it should see is the close parenthesis. If not,
   * then the expression probably doesn't have a `)`
   * @returns {boolean|jsep.Expression}
   */
  gobbleGroup() {
    this.index++;
    let nodes = this.gobbleExpressions(_Jsep.CPAREN_CODE);
    if (this.code === _Jsep.CPAREN_CODE) {
      this.index++;
      if (nodes.length === 1) {
        return nodes[0];
      } else if (!nodes.length) {
        return false;
      } else {
        return {
          type: _Jsep.SEQUENCE_EXP,
          expressions: nodes
        };
      }
    } else {
      this.throwError("Unclosed (");
    }
  }
  /**
   * Responsible for parsing Array literals `[1, 2, 3]`
   * This function assumes that it needs to gobble the opening bracket
   * and then tries to gobble the expressions as arguments.
   * @returns {jsep.ArrayExpression}
   */
  gobbleArray() {
    this.index++;
    return {
      type: _Jsep.ARRAY_EXP,
      elements: this.gobbleArguments(_Jsep.CBRACK_CODE)
    };
  }
};
var hooks = new Hooks();
Object.assign(Jsep, {
  hooks,
  plugins: new Plugins(Jsep),
  // Node Types
  // ----------
  // This is the full set of types that any JSEP node can be.
  // Store them here to save space when minified
  COMPOUND: "Compound",
  SEQUENCE_EXP: "SequenceExpression",
  IDENTIFIER: "Identifier",
  MEMBER_EXP: "MemberExpression",
  LITERAL: "Literal",
  THIS_EXP: "ThisExpression",
  CALL_EXP: "CallExpression",
  UNARY_EXP: "UnaryExpression",
  BINARY_EXP: "BinaryExpression",
  ARRAY_EXP: "ArrayExpression",
  TAB_CODE: 9,
  LF_CODE: 10,
  CR_CODE: 13,
  SPACE_CODE: 32,
  PERIOD_CODE: 46,
  // '.'
  COMMA_CODE: 44,
  // ','
  SQUOTE_CODE: 39,
  // single quote
  DQUOTE_CODE: 34,
  // double quotes
  OPAREN_CODE: 40,
  // (
  CPAREN_CODE: 41,
  // )
  OBRACK_CODE: 91,
  // [
  CBRACK_CODE: 93,
  // ]
  QUMARK_CODE: 63,
  // ?
  SEMCOL_CODE: 59,
  // ;
  COLON_CODE: 58,
  // :
  // Operations
  // ----------
  // Use a quickly-accessible map to store all of the unary operators
  // Values are set to `1` (it really doesn't matter)
  unary_ops: {
    "-": 1,
    "!": 1,
    "~": 1,
    "+": 1
  },
  // Also use a map for the binary operations but set their values to their
  // binary precedence for quick reference (higher number = higher precedence)
  // see [Order of operations](https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Operator_Precedence)
  binary_ops: {
    "||": 1,
    "??": 1,
    "&&": 2,
    "|": 3,
    "^": 4,
    "&": 5,
    "==": 6,
    "!=": 6,
    "===": 6,
    "!==": 6,
    "<": 7,
    ">": 7,
    "<=": 7,
    ">=": 7,
    "<<": 8,
    ">>": 8,
    ">>>": 8,
    "+": 9,
    "-": 9,
    "*": 10,
    "/": 10,
    "%": 10,
    "**": 11
  },
  // sets specific binary_ops as right-associative
  right_associative: /* @__PURE__ */ new Set(["**"]),
  // Additional valid identifier chars, apart from a-z, A-Z and 0-9 (except on the starting char)
  additional_identifier_chars: /* @__PURE__ */ new Set(["$", "_"]),
  // Literals
  // ----------
  // Store the values to return for the various literals we may encounter
  literals: {
    "true": true,
    "false": false,
    "null": null
  },
  // Except for `this`, which is special. This could be changed to something like `'self'` as well
  this_str: "this"
});
Jsep.max_unop_len = Jsep.getMaxKeyLen(Jsep.unary_ops);
Jsep.max_binop_len = Jsep.getMaxKeyLen(Jsep.binary_ops);
var jsep = (expr) => new Jsep(expr).parse();
var stdClassProps = Object.getOwnPropertyNames(class Test {
});
Object.getOwnPropertyNames(Jsep).filter((prop) => !stdClassProps.includes(prop) && jsep[prop] === void 0).forEach((m) => {
  jsep[m] = Jsep[m];
});
jsep.Jsep = Jsep;
var CONDITIONAL_EXP = "ConditionalExpression";
var ternary = {
  name: "ternary",
  init(jsep2) {
    jsep2.hooks.add("after-expression", function gobbleTernary(env) {
      if (env.node && this.code === jsep2.QUMARK_CODE) {
        this.index++;
        const test = env.node;
        const consequent = this.gobbleExpression();
        if (!consequent) {
          this.throwError("Expected expression");
        }
        this.gobbleSpaces();
        if (this.code === jsep2.COLON_CODE) {
          this.index++;
          const alternate = this.gobbleExpression();
          if (!alternate) {
            this.throwError("Expected expression");
          }
          env.node = {
            type: CONDITIONAL_EXP,
            test,
            consequent,
            alternate
          };
          if (test.operator && jsep2.binary_ops[test.operator] <= 0.9) {
            let newTest = test;
            while (newTest.right.operator && jsep2.binary_ops[newTest.right.operator] <= 0.9) {
              newTest = newTest.right;
            }
            env.node.test = newTest.right;
            newTest.right = env.node;
            env.node = test;
          }
        } else {
          this.throwError("Expected :");
        }
      }
    });
  }
};
jsep.plugins.register(ternary);
var FSLASH_CODE = 47;
var BSLASH_CODE = 92;
var index = {
  name: "regex",
  init(jsep2) {
    jsep2.hooks.add("gobble-token", function gobbleRegexLiteral(env) {
      if (this.code === FSLASH_CODE) {
        const patternIndex = ++this.index;
        let inCharSet = false;
        while (this.index < this.expr.length) {
          if (this.code === FSLASH_CODE && !inCharSet) {
            const pattern = this.expr.slice(patternIndex, this.index);
            let flags = "";
            while (++this.index < this.expr.length) {
              const code = this.code;
              if (code >= 97 && code <= 122 || code >= 65 && code <= 90 || code >= 48 && code <= 57) {
                flags += this.char;
              } else {
                break;
              }
            }
            let value;
            try {
              value = new RegExp(pattern, flags);
            } catch (e2) {
              this.throwError(e2.message);
            }
            env.node = {
              type: jsep2.LITERAL,
              value,
              raw: this.expr.slice(patternIndex - 1, this.index)
            };
            env.node = this.gobbleTokenProperty(env.node);
            return env.node;
          }
          if (this.code === jsep2.OBRACK_CODE) {
            inCharSet = true;
          } else if (inCharSet && this.code === jsep2.CBRACK_CODE) {
            inCharSet = false;
          }
          this.index += this.code === BSLASH_CODE ? 2 : 1;
        }
        this.throwError("Unclosed Regex");
      }
    });
  }
};
var PLUS_CODE = 43;
var MINUS_CODE = 45;
var plugin = {
  name: "assignment",
  assignmentOperators: /* @__PURE__ */ new Set(["=", "*=", "**=", "/=", "%=", "+=", "-=", "<<=", ">>=", ">>>=", "&=", "^=", "|=", "||=", "&&=", "??="]),
  updateOperators: [PLUS_CODE, MINUS_CODE],
  assignmentPrecedence: 0.9,
  init(jsep2) {
    const updateNodeTypes = [jsep2.IDENTIFIER, jsep2.MEMBER_EXP];
    plugin.assignmentOperators.forEach((op) => jsep2.addBinaryOp(op, plugin.assignmentPrecedence, true));
    jsep2.hooks.add("gobble-token", function gobbleUpdatePrefix(env) {
      const code = this.code;
      if (plugin.updateOperators.some((c) => c === code && c === this.expr.charCodeAt(this.index + 1))) {
        this.index += 2;
        env.node = {
          type: "UpdateExpression",
          operator: code === PLUS_CODE ? "++" : "--",
          argument: this.gobbleTokenProperty(this.gobbleIdentifier()),
          prefix: true
        };
        if (!env.node.argument || !updateNodeTypes.includes(env.node.argument.type)) {
          this.throwError(`Unexpected ${env.node.operator}`);
        }
      }
    });
    jsep2.hooks.add("after-token", function gobbleUpdatePostfix(env) {
      if (env.node) {
        const code = this.code;
        if (plugin.updateOperators.some((c) => c === code && c === this.expr.charCodeAt(this.index + 1))) {
          if (!updateNodeTypes.includes(env.node.type)) {
            this.throwError(`Unexpected ${env.node.operator}`);
          }
          this.index += 2;
          env.node = {
            type: "UpdateExpression",
            operator: code === PLUS_CODE ? "++" : "--",
            argument: env.node,
            prefix: false
          };
        }
      }
    });
    jsep2.hooks.add("after-expression", function gobbleAssignment(env) {
      if (env.node) {
        updateBinariesToAssignments(env.node);
      }
    });
    function updateBinariesToAssignments(node2) {
      if (plugin.assignmentOperators.has(node2.operator)) {
        node2.type = "AssignmentExpression";
        updateBinariesToAssignments(node2.left);
        updateBinariesToAssignments(node2.right);
      } else if (!node2.operator) {
        Object.values(node2).forEach((val) => {
          if (val && typeof val === "object") {
            updateBinariesToAssignments(val);
          }
        });
      }
    }
  }
};
jsep.plugins.register(index, plugin);
jsep.addUnaryOp("typeof");
jsep.addUnaryOp("void");
jsep.addLiteral("null", null);
jsep.addLiteral("undefined", void 0);
var BLOCKED_PROTO_PROPERTIES = /* @__PURE__ */ new Set(["constructor", "__proto__", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__"]);
var SafeEval = {
  /**
   * @param {jsep.Expression} ast
   * @param {Record<string, any>} subs
   */
  evalAst(ast, subs) {
    switch (ast.type) {
      case "BinaryExpression":
      case "LogicalExpression":
        return SafeEval.evalBinaryExpression(ast, subs);
      case "Compound":
        return SafeEval.evalCompound(ast, subs);
      case "ConditionalExpression":
        return SafeEval.evalConditionalExpression(ast, subs);
      case "Identifier":
        return SafeEval.evalIdentifier(ast, subs);
      case "Literal":
        return SafeEval.evalLiteral(ast, subs);
      case "MemberExpression":
        return SafeEval.evalMemberExpression(ast, subs);
      case "UnaryExpression":
        return SafeEval.evalUnaryExpression(ast, subs);
      case "ArrayExpression":
        return SafeEval.evalArrayExpression(ast, subs);
      case "CallExpression":
        return SafeEval.evalCallExpression(ast, subs);
      case "AssignmentExpression":
        return SafeEval.evalAssignmentExpression(ast, subs);
      default:
        throw SyntaxError("Unexpected expression", ast);
    }
  },
  evalBinaryExpression(ast, subs) {
    const result = {
      "||": (a, b) => a || b(),
      "&&": (a, b) => a && b(),
      "|": (a, b) => a | b(),
      "^": (a, b) => a ^ b(),
      "&": (a, b) => a & b(),
      // eslint-disable-next-line eqeqeq -- API
      "==": (a, b) => a == b(),
      // eslint-disable-next-line eqeqeq -- API
      "!=": (a, b) => a != b(),
      "===": (a, b) => a === b(),
      "!==": (a, b) => a !== b(),
      "<": (a, b) => a < b(),
      ">": (a, b) => a > b(),
      "<=": (a, b) => a <= b(),
      ">=": (a, b) => a >= b(),
      "<<": (a, b) => a << b(),
      ">>": (a, b) => a >> b(),
      ">>>": (a, b) => a >>> b(),
      "+": (a, b) => a + b(),
      "-": (a, b) => a - b(),
      "*": (a, b) => a * b(),
      "/": (a, b) => a / b(),
      "%": (a, b) => a % b()
    }[ast.operator](SafeEval.evalAst(ast.left, subs), () => SafeEval.evalAst(ast.right, subs));
    return result;
  },
  evalCompound(ast, subs) {
    let last;
    for (let i = 0; i < ast.body.length; i++) {
      if (ast.body[i].type === "Identifier" && ["var", "let", "const"].includes(ast.body[i].name) && ast.body[i + 1] && ast.body[i + 1].type === "AssignmentExpression") {
        i += 1;
      }
      const expr = ast.body[i];
      last = SafeEval.evalAst(expr, subs);
    }
    return last;
  },
  evalConditionalExpression(ast, subs) {
    if (SafeEval.evalAst(ast.test, subs)) {
      return SafeEval.evalAst(ast.consequent, subs);
    }
    return SafeEval.evalAst(ast.alternate, subs);
  },
  evalIdentifier(ast, subs) {
    if (Object.hasOwn(subs, ast.name)) {
      return subs[ast.name];
    }
    throw ReferenceError(`${ast.name} is not defined`);
  },
  evalLiteral(ast) {
    return ast.value;
  },
  evalMemberExpression(ast, subs) {
    const prop = String(
      // NOTE: `String(value)` throws error when
      // value has overwritten the toString method to return non-string
      // i.e. `value = {toString: () => []}`
      ast.computed ? SafeEval.evalAst(ast.property) : ast.property.name
      // `object.property` property is Identifier
    );
    const obj = SafeEval.evalAst(ast.object, subs);
    if (obj === void 0 || obj === null) {
      throw TypeError(`Cannot read properties of ${obj} (reading '${prop}')`);
    }
    if (!Object.hasOwn(obj, prop) && BLOCKED_PROTO_PROPERTIES.has(prop)) {
      throw TypeError(`Cannot read properties of ${obj} (reading '${prop}')`);
    }
    const result = obj[prop];
    if (typeof result === "function") {
      return result.bind(obj);
    }
    return result;
  },
  evalUnaryExpression(ast, subs) {
    const result = {
      "-": (a) => -SafeEval.evalAst(a, subs),
      "!": (a) => !SafeEval.evalAst(a, subs),
      "~": (a) => ~SafeEval.evalAst(a, subs),
      // eslint-disable-next-line no-implicit-coercion -- API
      "+": (a) => +SafeEval.evalAst(a, subs),
      typeof: (a) => typeof SafeEval.evalAst(a, subs),
      // eslint-disable-next-line no-void, sonarjs/void-use -- feature
      void: (a) => void SafeEval.evalAst(a, subs)
    }[ast.operator](ast.argument);
    return result;
  },
  evalArrayExpression(ast, subs) {
    return ast.elements.map((el) => SafeEval.evalAst(el, subs));
  },
  evalCallExpression(ast, subs) {
    const args = ast.arguments.map((arg) => SafeEval.evalAst(arg, subs));
    const func = SafeEval.evalAst(ast.callee, subs);
    if (func === Function) {
      throw new Error("Function constructor is disabled");
    }
    return func(...args);
  },
  evalAssignmentExpression(ast, subs) {
    if (ast.left.type !== "Identifier") {
      throw SyntaxError("Invalid left-hand side in assignment");
    }
    const id = ast.left.name;
    const value = SafeEval.evalAst(ast.right, subs);
    subs[id] = value;
    return subs[id];
  }
};
var SafeScript = class {
  /**
   * @param {string} expr Expression to evaluate
   */
  constructor(expr) {
    this.code = expr;
    this.ast = jsep(this.code);
  }
  /**
   * @param {object} context Object whose items will be added
   *   to evaluation
   * @returns {EvaluatedResult} Result of evaluated code
   */
  runInNewContext(context) {
    const keyMap = Object.assign(/* @__PURE__ */ Object.create(null), context);
    return SafeEval.evalAst(this.ast, keyMap);
  }
};
function push(arr, item) {
  arr = arr.slice();
  arr.push(item);
  return arr;
}
function unshift(item, arr) {
  arr = arr.slice();
  arr.unshift(item);
  return arr;
}
var NewError = class extends Error {
  /**
   * @param {AnyResult} value The evaluated scalar value
   */
  constructor(value) {
    super('JSONPath should not be called with "new" (it prevents return of (unwrapped) scalar values)');
    this.avoidNew = true;
    this.value = value;
    this.name = "NewError";
  }
};
function JSONPath(opts, expr, obj, callback, otherTypeCallback) {
  if (!(this instanceof JSONPath)) {
    try {
      return new JSONPath(opts, expr, obj, callback, otherTypeCallback);
    } catch (e2) {
      if (!e2.avoidNew) {
        throw e2;
      }
      return e2.value;
    }
  }
  if (typeof opts === "string") {
    otherTypeCallback = callback;
    callback = obj;
    obj = expr;
    expr = opts;
    opts = null;
  }
  const optObj = opts && typeof opts === "object";
  opts = opts || {};
  this.json = opts.json || obj;
  this.path = opts.path || expr;
  this.resultType = opts.resultType || "value";
  this.flatten = opts.flatten || false;
  this.wrap = Object.hasOwn(opts, "wrap") ? opts.wrap : true;
  this.sandbox = opts.sandbox || {};
  this.eval = opts.eval === void 0 ? "safe" : opts.eval;
  this.ignoreEvalErrors = typeof opts.ignoreEvalErrors === "undefined" ? false : opts.ignoreEvalErrors;
  this.parent = opts.parent || null;
  this.parentProperty = opts.parentProperty || null;
  this.callback = opts.callback || callback || null;
  this.otherTypeCallback = opts.otherTypeCallback || otherTypeCallback || function() {
    throw new TypeError("You must supply an otherTypeCallback callback option with the @other() operator.");
  };
  if (opts.autostart !== false) {
    const args = {
      path: optObj ? opts.path : expr
    };
    if (!optObj) {
      args.json = obj;
    } else if ("json" in opts) {
      args.json = opts.json;
    }
    const ret = this.evaluate(args);
    if (!ret || typeof ret !== "object") {
      throw new NewError(ret);
    }
    return ret;
  }
}
JSONPath.prototype.evaluate = function(expr, json2, callback, otherTypeCallback) {
  let currParent = this.parent, currParentProperty = this.parentProperty;
  let {
    flatten,
    wrap
  } = this;
  this.currResultType = this.resultType;
  this.currEval = this.eval;
  this.currSandbox = this.sandbox;
  callback = callback || this.callback;
  this.currOtherTypeCallback = otherTypeCallback || this.otherTypeCallback;
  json2 = json2 || this.json;
  expr = expr || this.path;
  if (expr && typeof expr === "object" && !Array.isArray(expr)) {
    if (!expr.path && expr.path !== "") {
      throw new TypeError('You must supply a "path" property when providing an object argument to JSONPath.evaluate().');
    }
    if (!Object.hasOwn(expr, "json")) {
      throw new TypeError('You must supply a "json" property when providing an object argument to JSONPath.evaluate().');
    }
    ({
      json: json2
    } = expr);
    flatten = Object.hasOwn(expr, "flatten") ? expr.flatten : flatten;
    this.currResultType = Object.hasOwn(expr, "resultType") ? expr.resultType : this.currResultType;
    this.currSandbox = Object.hasOwn(expr, "sandbox") ? expr.sandbox : this.currSandbox;
    wrap = Object.hasOwn(expr, "wrap") ? expr.wrap : wrap;
    this.currEval = Object.hasOwn(expr, "eval") ? expr.eval : this.currEval;
    callback = Object.hasOwn(expr, "callback") ? expr.callback : callback;
    this.currOtherTypeCallback = Object.hasOwn(expr, "otherTypeCallback") ? expr.otherTypeCallback : this.currOtherTypeCallback;
    currParent = Object.hasOwn(expr, "parent") ? expr.parent : currParent;
    currParentProperty = Object.hasOwn(expr, "parentProperty") ? expr.parentProperty : currParentProperty;
    expr = expr.path;
  }
  currParent = currParent || null;
  currParentProperty = currParentProperty || null;
  if (Array.isArray(expr)) {
    expr = JSONPath.toPathString(expr);
  }
  if (!expr && expr !== "" || !json2) {
    return void 0;
  }
  const exprList = JSONPath.toPathArray(expr);
  if (exprList[0] === "$" && exprList.length > 1) {
    exprList.shift();
  }
  this._hasParentSelector = null;
  const result = this._trace(exprList, json2, ["$"], currParent, currParentProperty, callback).filter(function(ea) {
    return ea && !ea.isParentSelector;
  });
  if (!result.length) {
    return wrap ? [] : void 0;
  }
  if (!wrap && result.length === 1 && !result[0].hasArrExpr) {
    return this._getPreferredOutput(result[0]);
  }
  return result.reduce((rslt, ea) => {
    const valOrPath = this._getPreferredOutput(ea);
    if (flatten && Array.isArray(valOrPath)) {
      rslt = rslt.concat(valOrPath);
    } else {
      rslt.push(valOrPath);
    }
    return rslt;
  }, []);
};
JSONPath.prototype._getPreferredOutput = function(ea) {
  const resultType = this.currResultType;
  switch (resultType) {
    case "all": {
      const path18 = Array.isArray(ea.path) ? ea.path : JSONPath.toPathArray(ea.path);
      ea.pointer = JSONPath.toPointer(path18);
      ea.path = typeof ea.path === "string" ? ea.path : JSONPath.toPathString(ea.path);
      return ea;
    }
    case "value":
    case "parent":
    case "parentProperty":
      return ea[resultType];
    case "path":
      return JSONPath.toPathString(ea[resultType]);
    case "pointer":
      return JSONPath.toPointer(ea.path);
    default:
      throw new TypeError("Unknown result type");
  }
};
JSONPath.prototype._handleCallback = function(fullRetObj, callback, type2) {
  if (callback) {
    const preferredOutput = this._getPreferredOutput(fullRetObj);
    fullRetObj.path = typeof fullRetObj.path === "string" ? fullRetObj.path : JSONPath.toPathString(fullRetObj.path);
    callback(preferredOutput, type2, fullRetObj);
  }
};
JSONPath.prototype._trace = function(expr, val, path18, parent, parentPropName, callback, hasArrExpr, literalPriority) {
  let retObj;
  if (!expr.length) {
    retObj = {
      path: path18,
      value: val,
      parent,
      parentProperty: parentPropName,
      hasArrExpr
    };
    this._handleCallback(retObj, callback, "value");
    return retObj;
  }
  const loc = expr[0], x = expr.slice(1);
  const ret = [];
  function addRet(elems) {
    if (Array.isArray(elems)) {
      elems.forEach((t) => {
        ret.push(t);
      });
    } else {
      ret.push(elems);
    }
  }
  if ((typeof loc !== "string" || literalPriority) && val && Object.hasOwn(val, loc)) {
    addRet(this._trace(x, val[loc], push(path18, loc), val, loc, callback, hasArrExpr));
  } else if (loc === "*") {
    this._walk(val, (m) => {
      addRet(this._trace(x, val[m], push(path18, m), val, m, callback, true, true));
    });
  } else if (loc === "..") {
    addRet(this._trace(x, val, path18, parent, parentPropName, callback, hasArrExpr));
    this._walk(val, (m) => {
      if (typeof val[m] === "object") {
        addRet(this._trace(expr.slice(), val[m], push(path18, m), val, m, callback, true));
      }
    });
  } else if (loc === "^") {
    this._hasParentSelector = true;
    return {
      path: path18.slice(0, -1),
      expr: x,
      isParentSelector: true
    };
  } else if (loc === "~") {
    retObj = {
      path: push(path18, loc),
      value: parentPropName,
      parent,
      parentProperty: null
    };
    this._handleCallback(retObj, callback, "property");
    return retObj;
  } else if (loc === "$") {
    addRet(this._trace(x, val, path18, null, null, callback, hasArrExpr));
  } else if (/^(-?\d*):(-?\d*):?(\d*)$/u.test(loc)) {
    addRet(this._slice(loc, x, val, path18, parent, parentPropName, callback));
  } else if (loc.indexOf("?(") === 0) {
    if (this.currEval === false) {
      throw new Error("Eval [?(expr)] prevented in JSONPath expression.");
    }
    const safeLoc = loc.replace(/^\?\((.*?)\)$/u, "$1");
    const nested = /@.?([^?]*)[['](\??\(.*?\))(?!.\)\])[\]']/gu.exec(safeLoc);
    if (nested) {
      this._walk(val, (m) => {
        const npath = [nested[2]];
        const nvalue = nested[1] ? val[m][nested[1]] : val[m];
        const filterResults = this._trace(npath, nvalue, path18, parent, parentPropName, callback, true);
        if (filterResults.length > 0) {
          addRet(this._trace(x, val[m], push(path18, m), val, m, callback, true));
        }
      });
    } else {
      this._walk(val, (m) => {
        if (this._eval(safeLoc, val[m], m, path18, parent, parentPropName)) {
          addRet(this._trace(x, val[m], push(path18, m), val, m, callback, true));
        }
      });
    }
  } else if (loc[0] === "(") {
    if (this.currEval === false) {
      throw new Error("Eval [(expr)] prevented in JSONPath expression.");
    }
    addRet(this._trace(unshift(this._eval(loc, val, path18.at(-1), path18.slice(0, -1), parent, parentPropName), x), val, path18, parent, parentPropName, callback, hasArrExpr));
  } else if (loc[0] === "@") {
    let addType = false;
    const valueType = loc.slice(1, -2);
    switch (valueType) {
      case "scalar":
        if (!val || !["object", "function"].includes(typeof val)) {
          addType = true;
        }
        break;
      case "boolean":
      case "string":
      case "undefined":
      case "function":
        if (typeof val === valueType) {
          addType = true;
        }
        break;
      case "integer":
        if (Number.isFinite(val) && !(val % 1)) {
          addType = true;
        }
        break;
      case "number":
        if (Number.isFinite(val)) {
          addType = true;
        }
        break;
      case "nonFinite":
        if (typeof val === "number" && !Number.isFinite(val)) {
          addType = true;
        }
        break;
      case "object":
        if (val && typeof val === valueType) {
          addType = true;
        }
        break;
      case "array":
        if (Array.isArray(val)) {
          addType = true;
        }
        break;
      case "other":
        addType = this.currOtherTypeCallback(val, path18, parent, parentPropName);
        break;
      case "null":
        if (val === null) {
          addType = true;
        }
        break;
      /* c8 ignore next 2 */
      default:
        throw new TypeError("Unknown value type " + valueType);
    }
    if (addType) {
      retObj = {
        path: path18,
        value: val,
        parent,
        parentProperty: parentPropName
      };
      this._handleCallback(retObj, callback, "value");
      return retObj;
    }
  } else if (loc[0] === "`" && val && Object.hasOwn(val, loc.slice(1))) {
    const locProp = loc.slice(1);
    addRet(this._trace(x, val[locProp], push(path18, locProp), val, locProp, callback, hasArrExpr, true));
  } else if (loc.includes(",")) {
    const parts = loc.split(",");
    for (const part of parts) {
      addRet(this._trace(unshift(part, x), val, path18, parent, parentPropName, callback, true));
    }
  } else if (!literalPriority && val && Object.hasOwn(val, loc)) {
    addRet(this._trace(x, val[loc], push(path18, loc), val, loc, callback, hasArrExpr, true));
  }
  if (this._hasParentSelector) {
    for (let t = 0; t < ret.length; t++) {
      const rett = ret[t];
      if (rett && rett.isParentSelector) {
        const tmp = this._trace(rett.expr, val, rett.path, parent, parentPropName, callback, hasArrExpr);
        if (Array.isArray(tmp)) {
          ret[t] = tmp[0];
          const tl = tmp.length;
          for (let tt = 1; tt < tl; tt++) {
            t++;
            ret.splice(t, 0, tmp[tt]);
          }
        } else {
          ret[t] = tmp;
        }
      }
    }
  }
  return ret;
};
JSONPath.prototype._walk = function(val, f) {
  if (Array.isArray(val)) {
    const n = val.length;
    for (let i = 0; i < n; i++) {
      f(i);
    }
  } else if (val && typeof val === "object") {
    Object.keys(val).forEach((m) => {
      f(m);
    });
  }
};
JSONPath.prototype._slice = function(loc, expr, val, path18, parent, parentPropName, callback) {
  if (!Array.isArray(val)) {
    return void 0;
  }
  const len = val.length, parts = loc.split(":"), step = parts[2] && Number.parseInt(parts[2]) || 1;
  let start = parts[0] && Number.parseInt(parts[0]) || 0, end = parts[1] && Number.parseInt(parts[1]) || len;
  start = start < 0 ? Math.max(0, start + len) : Math.min(len, start);
  end = end < 0 ? Math.max(0, end + len) : Math.min(len, end);
  const ret = [];
  for (let i = start; i < end; i += step) {
    const tmp = this._trace(unshift(i, expr), val, path18, parent, parentPropName, callback, true);
    tmp.forEach((t) => {
      ret.push(t);
    });
  }
  return ret;
};
JSONPath.prototype._eval = function(code, _v, _vname, path18, parent, parentPropName) {
  this.currSandbox._$_parentProperty = parentPropName;
  this.currSandbox._$_parent = parent;
  this.currSandbox._$_property = _vname;
  this.currSandbox._$_root = this.json;
  this.currSandbox._$_v = _v;
  const containsPath = code.includes("@path");
  if (containsPath) {
    this.currSandbox._$_path = JSONPath.toPathString(path18.concat([_vname]));
  }
  const scriptCacheKey = this.currEval + "Script:" + code;
  if (!JSONPath.cache[scriptCacheKey]) {
    let script = code.replaceAll("@parentProperty", "_$_parentProperty").replaceAll("@parent", "_$_parent").replaceAll("@property", "_$_property").replaceAll("@root", "_$_root").replaceAll(/@([.\s)[])/gu, "_$_v$1");
    if (containsPath) {
      script = script.replaceAll("@path", "_$_path");
    }
    if (this.currEval === "safe" || this.currEval === true || this.currEval === void 0) {
      JSONPath.cache[scriptCacheKey] = new this.safeVm.Script(script);
    } else if (this.currEval === "native") {
      JSONPath.cache[scriptCacheKey] = new this.vm.Script(script);
    } else if (typeof this.currEval === "function" && this.currEval.prototype && Object.hasOwn(this.currEval.prototype, "runInNewContext")) {
      const CurrEval = this.currEval;
      JSONPath.cache[scriptCacheKey] = new CurrEval(script);
    } else if (typeof this.currEval === "function") {
      JSONPath.cache[scriptCacheKey] = {
        runInNewContext: (context) => this.currEval(script, context)
      };
    } else {
      throw new TypeError(`Unknown "eval" property "${this.currEval}"`);
    }
  }
  try {
    return JSONPath.cache[scriptCacheKey].runInNewContext(this.currSandbox);
  } catch (e2) {
    if (this.ignoreEvalErrors) {
      return false;
    }
    throw new Error("jsonPath: " + e2.message + ": " + code);
  }
};
JSONPath.cache = {};
JSONPath.toPathString = function(pathArr) {
  const x = pathArr, n = x.length;
  let p = "$";
  for (let i = 1; i < n; i++) {
    if (!/^(~|\^|@.*?\(\))$/u.test(x[i])) {
      p += /^[0-9*]+$/u.test(x[i]) ? "[" + x[i] + "]" : "['" + x[i] + "']";
    }
  }
  return p;
};
JSONPath.toPointer = function(pointer) {
  const x = pointer, n = x.length;
  let p = "";
  for (let i = 1; i < n; i++) {
    if (!/^(~|\^|@.*?\(\))$/u.test(x[i])) {
      p += "/" + x[i].toString().replaceAll("~", "~0").replaceAll("/", "~1");
    }
  }
  return p;
};
JSONPath.toPathArray = function(expr) {
  const {
    cache
  } = JSONPath;
  if (cache[expr]) {
    return cache[expr].concat();
  }
  const subx = [];
  const normalized = expr.replaceAll(/@(?:null|boolean|number|string|integer|undefined|nonFinite|scalar|array|object|function|other)\(\)/gu, ";$&;").replaceAll(/[['](\??\(.*?\))[\]'](?!.\])/gu, function($0, $1) {
    return "[#" + (subx.push($1) - 1) + "]";
  }).replaceAll(/\[['"]([^'\]]*)['"]\]/gu, function($0, prop) {
    return "['" + prop.replaceAll(".", "%@%").replaceAll("~", "%%@@%%") + "']";
  }).replaceAll("~", ";~;").replaceAll(/['"]?\.['"]?(?![^[]*\])|\[['"]?/gu, ";").replaceAll("%@%", ".").replaceAll("%%@@%%", "~").replaceAll(/(?:;)?(\^+)(?:;)?/gu, function($0, ups) {
    return ";" + ups.split("").join(";") + ";";
  }).replaceAll(/;;;|;;/gu, ";..;").replaceAll(/;$|'?\]|'$/gu, "");
  const exprList = normalized.split(";").map(function(exp) {
    const match = exp.match(/#(\d+)/u);
    return !match || !match[1] ? exp : subx[match[1]];
  });
  cache[expr] = exprList;
  return cache[expr].concat();
};
JSONPath.prototype.safeVm = {
  Script: SafeScript
};
JSONPath.prototype.vm = vm;

// node_modules/@kubernetes/client-node/dist/azure_auth.js
var AzureAuth = class {
  isAuthProvider(user) {
    if (!user || !user.authProvider) {
      return false;
    }
    return user.authProvider.name === "azure";
  }
  async applyAuthentication(user, opts) {
    const token = this.getToken(user);
    if (token) {
      opts.headers["Authorization"] = `Bearer ${token}`;
    }
  }
  getToken(user) {
    const config = user.authProvider.config;
    if (this.isExpired(config)) {
      this.updateAccessToken(config);
    }
    return config["access-token"];
  }
  isExpired(config) {
    const token = config["access-token"];
    const expiry = config.expiry;
    const expiresOn = config["expires-on"];
    if (!token) {
      return true;
    }
    if (!expiry && !expiresOn) {
      return false;
    }
    const expiresOnDate = expiresOn ? new Date(parseInt(expiresOn, 10) * 1e3) : void 0;
    const expiration = expiry ? Date.parse(expiry) : expiresOnDate.getTime();
    if (expiration < Date.now()) {
      return true;
    }
    return false;
  }
  updateAccessToken(config) {
    let cmd = config["cmd-path"];
    if (!cmd) {
      throw new Error("Token is expired!");
    }
    cmd = `"${cmd}"`;
    const args = config["cmd-args"];
    if (args) {
      cmd = cmd + " " + args;
    }
    let output;
    try {
      output = proc.execSync(cmd);
    } catch (err) {
      throw new Error("Failed to refresh token: " + err);
    }
    const resultObj = JSON.parse(output);
    const tokenPathKeyInConfig = config["token-key"];
    const expiryPathKeyInConfig = config["expiry-key"];
    const tokenPathKey = "$" + tokenPathKeyInConfig.slice(1, -1);
    const expiryPathKey = "$" + expiryPathKeyInConfig.slice(1, -1);
    config["access-token"] = JSONPath({ path: tokenPathKey, json: resultObj });
    config.expiry = JSONPath({ path: expiryPathKey, json: resultObj });
  }
};

// node_modules/@kubernetes/client-node/dist/config_types.js
import fs5 from "node:fs";
var ActionOnInvalid = {
  THROW: "throw",
  FILTER: "filter"
};
function defaultNewConfigOptions() {
  return {
    onInvalidEntry: ActionOnInvalid.THROW
  };
}
function newClusters(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(clusterIterator(options.onInvalidEntry)).filter(Boolean);
}
function exportCluster(cluster) {
  return {
    name: cluster.name,
    cluster: {
      server: cluster.server,
      "certificate-authority-data": cluster.caData,
      "certificate-authority": cluster.caFile,
      "insecure-skip-tls-verify": cluster.skipTLSVerify,
      "tls-server-name": cluster.tlsServerName,
      "proxy-url": cluster.proxyUrl
    }
  };
}
function clusterIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`clusters[${i}].name is missing`);
      }
      if (!elt.cluster) {
        throw new Error(`clusters[${i}].cluster is missing`);
      }
      if (!elt.cluster.server) {
        throw new Error(`clusters[${i}].cluster.server is missing`);
      }
      return {
        caData: elt.cluster["certificate-authority-data"],
        caFile: elt.cluster["certificate-authority"],
        name: elt.name,
        server: elt.cluster.server.replace(/\/$/, ""),
        skipTLSVerify: elt.cluster["insecure-skip-tls-verify"] === true,
        tlsServerName: elt.cluster["tls-server-name"],
        proxyUrl: elt.cluster["proxy-url"]
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}
function newUsers(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(userIterator(options.onInvalidEntry)).filter(Boolean);
}
function exportUser(user) {
  return {
    name: user.name,
    user: {
      as: user.impersonateUser,
      "auth-provider": user.authProvider,
      "client-certificate-data": user.certData,
      "client-certificate": user.certFile,
      exec: user.exec,
      "client-key-data": user.keyData,
      "client-key": user.keyFile,
      token: user.token,
      password: user.password,
      username: user.username
    }
  };
}
function userIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`users[${i}].name is missing`);
      }
      return {
        authProvider: elt.user ? elt.user["auth-provider"] : null,
        certData: elt.user ? elt.user["client-certificate-data"] : null,
        certFile: elt.user ? elt.user["client-certificate"] : null,
        exec: elt.user ? elt.user.exec : null,
        keyData: elt.user ? elt.user["client-key-data"] : null,
        keyFile: elt.user ? elt.user["client-key"] : null,
        name: elt.name,
        token: findToken(elt.user),
        password: elt.user ? elt.user.password : null,
        username: elt.user ? elt.user.username : null,
        impersonateUser: elt.user ? elt.user.as : null
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}
function findToken(user) {
  if (user) {
    if (user.token) {
      return user.token;
    }
    if (user["token-file"]) {
      return fs5.readFileSync(user["token-file"]).toString();
    }
  }
}
function newContexts(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(contextIterator(options.onInvalidEntry)).filter(Boolean);
}
function exportContext(ctx) {
  return {
    name: ctx.name,
    context: ctx
  };
}
function contextIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`contexts[${i}].name is missing`);
      }
      if (!elt.context) {
        throw new Error(`contexts[${i}].context is missing`);
      }
      if (!elt.context.cluster) {
        throw new Error(`contexts[${i}].context.cluster is missing`);
      }
      return {
        cluster: elt.context.cluster,
        name: elt.name,
        user: elt.context.user || void 0,
        namespace: elt.context.namespace || void 0
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}

// node_modules/@kubernetes/client-node/dist/exec_auth.js
import child_process from "node:child_process";
var ExecAuth = class {
  constructor() {
    this.tokenCache = {};
    this.execFn = child_process.spawn;
  }
  isAuthProvider(user) {
    if (!user) {
      return false;
    }
    if (user.exec) {
      return true;
    }
    if (!user.authProvider) {
      return false;
    }
    return user.authProvider.name === "exec" || !!(user.authProvider.config && user.authProvider.config.exec);
  }
  async applyAuthentication(user, opts) {
    const credential = await this.getCredential(user);
    if (!credential) {
      return;
    }
    if (credential.status.clientCertificateData) {
      opts.cert = credential.status.clientCertificateData;
    }
    if (credential.status.clientKeyData) {
      opts.key = credential.status.clientKeyData;
    }
    const token = this.getToken(credential);
    if (token) {
      if (!opts.headers) {
        opts.headers = {};
      }
      opts.headers["Authorization"] = `Bearer ${token}`;
    }
  }
  getToken(credential) {
    if (!credential) {
      return null;
    }
    if (credential.status.token) {
      return credential.status.token;
    }
    return null;
  }
  async getCredential(user) {
    const cachedToken = this.tokenCache[user.name];
    if (cachedToken) {
      const date = Date.parse(cachedToken.status.expirationTimestamp);
      if (date > Date.now()) {
        return cachedToken;
      }
      this.tokenCache[user.name] = null;
    }
    let exec = null;
    if (user.authProvider && user.authProvider.config) {
      exec = user.authProvider.config.exec;
    }
    if (user.exec) {
      exec = user.exec;
    }
    if (!exec) {
      return null;
    }
    if (!exec.command) {
      throw new Error("No command was specified for exec authProvider!");
    }
    let opts = {};
    if (exec.env) {
      const env = { ...process.env };
      exec.env.forEach((elt) => env[elt.name] = elt.value);
      opts = { ...opts, env };
    }
    return new Promise((resolve, reject) => {
      let stdoutData = "";
      let stderrData = "";
      let savedError = void 0;
      const subprocess = this.execFn(exec.command, exec.args, opts);
      subprocess.stdout.setEncoding("utf8");
      subprocess.stderr.setEncoding("utf8");
      subprocess.stdout.on("data", (data) => {
        stdoutData += data;
      });
      subprocess.stderr.on("data", (data) => {
        stderrData += data;
      });
      subprocess.on("error", (error) => {
        savedError = error;
      });
      subprocess.on("close", (code) => {
        if (savedError) {
          reject(savedError);
          return;
        }
        if (code !== 0) {
          reject(new Error(stderrData));
          return;
        }
        try {
          const obj = JSON.parse(stdoutData);
          this.tokenCache[user.name] = obj;
          resolve(obj);
        } catch (error) {
          reject(error);
        }
      });
    });
  }
};

// node_modules/@kubernetes/client-node/dist/file_auth.js
import fs6 from "node:fs";
var FileAuth = class {
  constructor() {
    this.token = null;
    this.lastRead = null;
  }
  isAuthProvider(user) {
    return user.authProvider && user.authProvider.config && user.authProvider.config.tokenFile;
  }
  async applyAuthentication(user, opts) {
    if (this.token == null) {
      this.refreshToken(user.authProvider.config.tokenFile);
    }
    if (this.isTokenExpired()) {
      this.refreshToken(user.authProvider.config.tokenFile);
    }
    if (this.token) {
      opts.headers["Authorization"] = `Bearer ${this.token}`;
    }
  }
  refreshToken(filePath) {
    this.token = fs6.readFileSync(filePath).toString("utf-8");
    this.lastRead = /* @__PURE__ */ new Date();
  }
  isTokenExpired() {
    if (this.lastRead === null) {
      return true;
    }
    const now = /* @__PURE__ */ new Date();
    const delta = (now.getTime() - this.lastRead.getTime()) / 1e3;
    return delta > 60;
  }
};

// node_modules/@kubernetes/client-node/dist/gcp_auth.js
import proc2 from "node:child_process";
var GoogleCloudPlatformAuth = class {
  isAuthProvider(user) {
    if (!user || !user.authProvider) {
      return false;
    }
    return user.authProvider.name === "gcp";
  }
  async applyAuthentication(user, opts) {
    const token = this.getToken(user);
    if (token) {
      opts.headers["Authorization"] = `Bearer ${token}`;
    }
  }
  getToken(user) {
    const config = user.authProvider.config;
    if (this.isExpired(config)) {
      this.updateAccessToken(config);
    }
    return config["access-token"];
  }
  isExpired(config) {
    const token = config["access-token"];
    const expiry = config.expiry;
    if (!token) {
      return true;
    }
    if (!expiry) {
      return false;
    }
    const expiration = Date.parse(expiry);
    if (expiration < Date.now()) {
      return true;
    }
    return false;
  }
  updateAccessToken(config) {
    let cmd = config["cmd-path"];
    if (!cmd) {
      throw new Error("Token is expired!");
    }
    cmd = `"${cmd}"`;
    const args = config["cmd-args"];
    if (args) {
      cmd = cmd + " " + args;
    }
    let output;
    try {
      output = proc2.execSync(cmd);
    } catch (err) {
      throw new Error("Failed to refresh token: " + err);
    }
    const resultObj = JSON.parse(output);
    const tokenPathKeyInConfig = config["token-key"];
    const expiryPathKeyInConfig = config["expiry-key"];
    const tokenPathKey = "$" + tokenPathKeyInConfig.slice(1, -1);
    const expiryPathKey = "$" + expiryPathKeyInConfig.slice(1, -1);
    config["access-token"] = JSONPath({ path: tokenPathKey, json: resultObj });
    config.expiry = JSONPath({ path: expiryPathKey, json: resultObj });
  }
};

// node_modules/@kubernetes/client-node/dist/gen/rxjsStub.js
var Observable = class _Observable {
  constructor(promise) {
    this.promise = promise;
  }
  toPromise() {
    return this.promise;
  }
  pipe(callback) {
    return new _Observable(this.promise.then(callback));
  }
};
function from(promise) {
  return new Observable(promise);
}

// node_modules/@kubernetes/client-node/dist/gen/middleware.js
var PromiseMiddlewareWrapper = class {
  constructor(middleware) {
    this.middleware = middleware;
  }
  pre(context) {
    return from(this.middleware.pre(context));
  }
  post(context) {
    return from(this.middleware.post(context));
  }
};

// node_modules/@kubernetes/client-node/dist/gen/http/http.js
import { URL as URL2 } from "url";
var HttpMethod;
(function(HttpMethod2) {
  HttpMethod2["GET"] = "GET";
  HttpMethod2["HEAD"] = "HEAD";
  HttpMethod2["POST"] = "POST";
  HttpMethod2["PUT"] = "PUT";
  HttpMethod2["DELETE"] = "DELETE";
  HttpMethod2["CONNECT"] = "CONNECT";
  HttpMethod2["OPTIONS"] = "OPTIONS";
  HttpMethod2["TRACE"] = "TRACE";
  HttpMethod2["PATCH"] = "PATCH";
})(HttpMethod || (HttpMethod = {}));
function ensureAbsoluteUrl(url) {
  if (url.startsWith("http://") || url.startsWith("https://")) {
    return url;
  }
  throw new Error("You need to define an absolute base url for the server.");
}
var RequestContext = class {
  /**
   * Creates the request context using a http method and request resource url
   *
   * @param url url of the requested resource
   * @param httpMethod http method
   */
  constructor(url, httpMethod) {
    this.httpMethod = httpMethod;
    this.headers = {};
    this.body = void 0;
    this.signal = void 0;
    this.agent = void 0;
    this.url = new URL2(ensureAbsoluteUrl(url));
  }
  /*
   * Returns the url set in the constructor including the query string
   *
   */
  getUrl() {
    return this.url.toString().endsWith("/") ? this.url.toString().slice(0, -1) : this.url.toString();
  }
  /**
   * Replaces the url set in the constructor with this url.
   *
   */
  setUrl(url) {
    this.url = new URL2(ensureAbsoluteUrl(url));
  }
  /**
   * Sets the body of the http request either as a string or FormData
   *
   * Note that setting a body on a HTTP GET, HEAD, DELETE, CONNECT or TRACE
   * request is discouraged.
   * https://httpwg.org/http-core/draft-ietf-httpbis-semantics-latest.html#rfc.section.7.3.1
   *
   * @param body the body of the request
   */
  setBody(body) {
    this.body = body;
  }
  getHttpMethod() {
    return this.httpMethod;
  }
  getHeaders() {
    return this.headers;
  }
  getBody() {
    return this.body;
  }
  setQueryParam(name, value) {
    this.url.searchParams.set(name, value);
  }
  appendQueryParam(name, value) {
    this.url.searchParams.append(name, value);
  }
  /**
   * Sets a cookie with the name and value. NO check  for duplicate cookies is performed
   *
   */
  addCookie(name, value) {
    if (!this.headers["Cookie"]) {
      this.headers["Cookie"] = "";
    }
    this.headers["Cookie"] += name + "=" + value + "; ";
  }
  setHeaderParam(key, value) {
    this.headers[key] = value;
  }
  setSignal(signal3) {
    this.signal = signal3;
  }
  getSignal() {
    return this.signal;
  }
  setAgent(agent) {
    this.agent = agent;
  }
  getAgent() {
    return this.agent;
  }
};
var ResponseContext = class {
  constructor(httpStatusCode, headers2, body) {
    this.httpStatusCode = httpStatusCode;
    this.headers = headers2;
    this.body = body;
  }
  /**
   * Parse header value in the form `value; param1="value1"`
   *
   * E.g. for Content-Type or Content-Disposition
   * Parameter names are converted to lower case
   * The first parameter is returned with the key `""`
   */
  getParsedHeader(headerName) {
    const result = {};
    if (!this.headers[headerName]) {
      return result;
    }
    const parameters = this.headers[headerName].split(";");
    for (const parameter of parameters) {
      let [key, value] = parameter.split("=", 2);
      if (!key) {
        continue;
      }
      key = key.toLowerCase().trim();
      if (value === void 0) {
        result[""] = key;
      } else {
        value = value.trim();
        if (value.startsWith('"') && value.endsWith('"')) {
          value = value.substring(1, value.length - 1);
        }
        result[key] = value;
      }
    }
    return result;
  }
  async getBodyAsFile() {
    const data = await this.body.binary();
    const fileName = this.getParsedHeader("content-disposition")["filename"] || "";
    return { data, name: fileName };
  }
  /**
   * Use a heuristic to get a body of unknown data structure.
   * Return as string if possible, otherwise as binary.
   */
  getBodyAsAny() {
    try {
      return this.body.text();
    } catch {
    }
    try {
      return this.body.binary();
    } catch {
    }
    return Promise.resolve(void 0);
  }
};

// node_modules/@kubernetes/client-node/dist/gen/http/isomorphic-fetch.js
var IsomorphicFetchHttpLibrary = class {
  send(request) {
    let method = request.getHttpMethod().toString();
    let body = request.getBody();
    const resultPromise = node_fetch_default(request.getUrl(), {
      method,
      body,
      headers: request.getHeaders(),
      signal: request.getSignal(),
      agent: request.getAgent()
    }).then((resp) => {
      const headers2 = {};
      resp.headers.forEach((value, name) => {
        headers2[name] = value;
      });
      const body2 = {
        text: () => resp.text(),
        binary: () => resp.buffer()
      };
      return new ResponseContext(resp.status, headers2, body2);
    });
    return from(resultPromise);
  }
};

// node_modules/@kubernetes/client-node/dist/gen/servers.js
var ServerConfiguration = class {
  constructor(url, variableConfiguration) {
    this.url = url;
    this.variableConfiguration = variableConfiguration;
  }
  /**
   * Sets the value of the variables of this server. Variables are included in
   * the `url` of this ServerConfiguration in the form `{variableName}`
   *
   * @param variableConfiguration a partial variable configuration for the
   * variables contained in the url
   */
  setVariables(variableConfiguration) {
    Object.assign(this.variableConfiguration, variableConfiguration);
  }
  getConfiguration() {
    return this.variableConfiguration;
  }
  getUrl() {
    let replacedUrl = this.url;
    for (const [key, value] of Object.entries(this.variableConfiguration)) {
      replacedUrl = replacedUrl.replaceAll(`{${key}}`, value);
    }
    return replacedUrl;
  }
  /**
   * Creates a new request context for this server using the url with variables
   * replaced with their respective values and the endpoint of the request appended.
   *
   * @param endpoint the endpoint to be queried on the server
   * @param httpMethod httpMethod to be used
   *
   */
  makeRequestContext(endpoint, httpMethod) {
    return new RequestContext(this.getUrl() + endpoint, httpMethod);
  }
};
var server1 = new ServerConfiguration("", {});

// node_modules/@kubernetes/client-node/dist/gen/auth/auth.js
var BearerTokenAuthentication = class {
  /**
   * Configures this api key authentication with the necessary properties
   *
   * @param apiKey: The api key to be used for every request
   */
  constructor(apiKey) {
    this.apiKey = apiKey;
  }
  getName() {
    return "BearerToken";
  }
  applySecurityAuthentication(context) {
    context.setHeaderParam("authorization", this.apiKey);
  }
};
function configureAuthMethods(config) {
  let authMethods = {};
  if (!config) {
    return authMethods;
  }
  authMethods["default"] = config["default"];
  if (config["BearerToken"]) {
    authMethods["BearerToken"] = new BearerTokenAuthentication(config["BearerToken"]);
  }
  return authMethods;
}

// node_modules/@kubernetes/client-node/dist/gen/configuration.js
function createConfiguration(conf = {}) {
  const configuration = {
    baseServer: conf.baseServer !== void 0 ? conf.baseServer : server1,
    httpApi: conf.httpApi || new IsomorphicFetchHttpLibrary(),
    middleware: conf.middleware || [],
    authMethods: configureAuthMethods(conf.authMethods)
  };
  if (conf.promiseMiddleware) {
    conf.promiseMiddleware.forEach((m) => configuration.middleware.push(new PromiseMiddlewareWrapper(m)));
  }
  return configuration;
}

// node_modules/oauth4webapi/build/index.js
var USER_AGENT;
if (typeof navigator === "undefined" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) {
  const NAME = "oauth4webapi";
  const VERSION2 = "v3.8.9";
  USER_AGENT = `${NAME}/${VERSION2}`;
}
function looseInstanceOf(input, expected) {
  if (input == null) {
    return false;
  }
  try {
    return input instanceof expected || Object.getPrototypeOf(input)[Symbol.toStringTag] === expected.prototype[Symbol.toStringTag];
  } catch {
    return false;
  }
}
var ERR_INVALID_ARG_VALUE = "ERR_INVALID_ARG_VALUE";
var ERR_INVALID_ARG_TYPE = "ERR_INVALID_ARG_TYPE";
function CodedTypeError(message, code, cause) {
  const err = new TypeError(message, { cause });
  Object.assign(err, { code });
  return err;
}
var allowInsecureRequests = /* @__PURE__ */ Symbol();
var clockSkew = /* @__PURE__ */ Symbol();
var clockTolerance = /* @__PURE__ */ Symbol();
var customFetch = /* @__PURE__ */ Symbol();
var jweDecrypt = /* @__PURE__ */ Symbol();
var encoder = new TextEncoder();
var decoder = new TextDecoder();
function buf(input) {
  if (typeof input === "string") {
    return encoder.encode(input);
  }
  return decoder.decode(input);
}
var encodeBase64Url;
if (Uint8Array.prototype.toBase64) {
  encodeBase64Url = (input) => {
    if (input instanceof ArrayBuffer) {
      input = new Uint8Array(input);
    }
    return input.toBase64({ alphabet: "base64url", omitPadding: true });
  };
} else {
  const CHUNK_SIZE = 32768;
  encodeBase64Url = (input) => {
    if (input instanceof ArrayBuffer) {
      input = new Uint8Array(input);
    }
    const arr = [];
    for (let i = 0; i < input.byteLength; i += CHUNK_SIZE) {
      arr.push(String.fromCharCode.apply(null, input.subarray(i, i + CHUNK_SIZE)));
    }
    return btoa(arr.join("")).replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_");
  };
}
var decodeBase64Url;
if (Uint8Array.fromBase64) {
  decodeBase64Url = (input) => {
    try {
      return Uint8Array.fromBase64(input, { alphabet: "base64url" });
    } catch (cause) {
      throw CodedTypeError("The input to be decoded is not correctly encoded.", ERR_INVALID_ARG_VALUE, cause);
    }
  };
} else {
  decodeBase64Url = (input) => {
    try {
      const binary2 = atob(input.replace(/-/g, "+").replace(/_/g, "/").replace(/\s/g, ""));
      const bytes = new Uint8Array(binary2.length);
      for (let i = 0; i < binary2.length; i++) {
        bytes[i] = binary2.charCodeAt(i);
      }
      return bytes;
    } catch (cause) {
      throw CodedTypeError("The input to be decoded is not correctly encoded.", ERR_INVALID_ARG_VALUE, cause);
    }
  };
}
function b64u(input) {
  if (typeof input === "string") {
    return decodeBase64Url(input);
  }
  return encodeBase64Url(input);
}
var UnsupportedOperationError = class extends Error {
  code;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    this.code = UNSUPPORTED_OPERATION;
    Error.captureStackTrace?.(this, this.constructor);
  }
};
var OperationProcessingError = class extends Error {
  code;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    if (options?.code) {
      this.code = options?.code;
    }
    Error.captureStackTrace?.(this, this.constructor);
  }
};
function OPE(message, code, cause) {
  return new OperationProcessingError(message, { code, cause });
}
function isJsonObject(input) {
  if (input === null || typeof input !== "object" || Array.isArray(input)) {
    return false;
  }
  return true;
}
function prepareHeaders(input) {
  if (looseInstanceOf(input, Headers)) {
    input = Object.fromEntries(input.entries());
  }
  const headers2 = new Headers(input ?? {});
  if (USER_AGENT && !headers2.has("user-agent")) {
    headers2.set("user-agent", USER_AGENT);
  }
  if (headers2.has("authorization")) {
    throw CodedTypeError('"options.headers" must not include the "authorization" header name', ERR_INVALID_ARG_VALUE);
  }
  return headers2;
}
function signal(url, value) {
  if (value !== void 0) {
    if (typeof value === "function") {
      value = value(url.href);
    }
    if (!(value instanceof AbortSignal)) {
      throw CodedTypeError('"options.signal" must return or be an instance of AbortSignal', ERR_INVALID_ARG_TYPE);
    }
    return value;
  }
  return void 0;
}
function prependWellKnown(url, wellKnown, allowTerminatingSlash = false) {
  if (url.pathname === "/") {
    url.pathname = wellKnown;
  } else {
    const pathname = allowTerminatingSlash ? url.pathname : url.pathname.replace(/\/$/, "");
    url.pathname = `${wellKnown}${pathname}`;
  }
  return url;
}
function appendWellKnown(url, wellKnown) {
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${wellKnown}`;
  return url;
}
async function performDiscovery(input, urlName, transform, options) {
  if (!(input instanceof URL)) {
    throw CodedTypeError(`"${urlName}" must be an instance of URL`, ERR_INVALID_ARG_TYPE);
  }
  checkProtocol(input, options?.[allowInsecureRequests] !== true);
  const url = transform(new URL(input.href));
  const headers2 = prepareHeaders(options?.headers);
  headers2.set("accept", "application/json");
  return (options?.[customFetch] || fetch)(url.href, {
    body: void 0,
    headers: Object.fromEntries(headers2.entries()),
    method: "GET",
    redirect: "manual",
    signal: signal(url, options?.signal)
  });
}
async function discoveryRequest(issuerIdentifier, options) {
  return performDiscovery(issuerIdentifier, "issuerIdentifier", (url) => {
    switch (options?.algorithm) {
      case void 0:
      case "oidc":
        appendWellKnown(url, ".well-known/openid-configuration");
        break;
      case "oauth2":
        prependWellKnown(url, ".well-known/oauth-authorization-server");
        break;
      default:
        throw CodedTypeError('"options.algorithm" must be "oidc" (default), or "oauth2"', ERR_INVALID_ARG_VALUE);
    }
    return url;
  }, options);
}
function assertNumber(input, allow0, it, code, cause) {
  try {
    if (typeof input !== "number" || !Number.isFinite(input)) {
      throw CodedTypeError(`${it} must be a number`, ERR_INVALID_ARG_TYPE, cause);
    }
    if (input > 0)
      return;
    if (allow0) {
      if (input !== 0) {
        throw CodedTypeError(`${it} must be a non-negative number`, ERR_INVALID_ARG_VALUE, cause);
      }
      return;
    }
    throw CodedTypeError(`${it} must be a positive number`, ERR_INVALID_ARG_VALUE, cause);
  } catch (err) {
    if (code) {
      throw OPE(err.message, code, cause);
    }
    throw err;
  }
}
function assertString(input, it, code, cause) {
  try {
    if (typeof input !== "string") {
      throw CodedTypeError(`${it} must be a string`, ERR_INVALID_ARG_TYPE, cause);
    }
    if (input.length === 0) {
      throw CodedTypeError(`${it} must not be empty`, ERR_INVALID_ARG_VALUE, cause);
    }
  } catch (err) {
    if (code) {
      throw OPE(err.message, code, cause);
    }
    throw err;
  }
}
async function processDiscoveryResponse(expectedIssuerIdentifier, response) {
  const expected = expectedIssuerIdentifier;
  if (!(expected instanceof URL) && expected !== _nodiscoverycheck) {
    throw CodedTypeError('"expectedIssuerIdentifier" must be an instance of URL', ERR_INVALID_ARG_TYPE);
  }
  if (!looseInstanceOf(response, Response)) {
    throw CodedTypeError('"response" must be an instance of Response', ERR_INVALID_ARG_TYPE);
  }
  if (response.status !== 200) {
    throw OPE('"response" is not a conform Authorization Server Metadata response (unexpected HTTP status code)', RESPONSE_IS_NOT_CONFORM, response);
  }
  assertReadableResponse(response);
  const json2 = await getResponseJsonBody(response);
  assertString(json2.issuer, '"response" body "issuer" property', INVALID_RESPONSE, { body: json2 });
  if (expected !== _nodiscoverycheck && new URL(json2.issuer).href !== expected.href) {
    throw OPE('"response" body "issuer" property does not match the expected value', JSON_ATTRIBUTE_COMPARISON, { expected: expected.href, body: json2, attribute: "issuer" });
  }
  return json2;
}
function assertApplicationJson(response) {
  assertContentType(response, "application/json");
}
function notJson(response, ...types2) {
  let msg = '"response" content-type must be ';
  if (types2.length > 2) {
    const last = types2.pop();
    msg += `${types2.join(", ")}, or ${last}`;
  } else if (types2.length === 2) {
    msg += `${types2[0]} or ${types2[1]}`;
  } else {
    msg += types2[0];
  }
  return OPE(msg, RESPONSE_IS_NOT_JSON, response);
}
function assertContentType(response, contentType) {
  if (getContentType(response) !== contentType) {
    throw notJson(response, contentType);
  }
}
function getClockSkew(client) {
  const skew = client?.[clockSkew];
  return typeof skew === "number" && Number.isFinite(skew) ? skew : 0;
}
function getClockTolerance(client) {
  const tolerance = client?.[clockTolerance];
  return typeof tolerance === "number" && Number.isFinite(tolerance) && Math.sign(tolerance) !== -1 ? tolerance : 30;
}
function epochTime() {
  return Math.floor(Date.now() / 1e3);
}
function assertAs(as) {
  if (typeof as !== "object" || as === null) {
    throw CodedTypeError('"as" must be an object', ERR_INVALID_ARG_TYPE);
  }
  assertString(as.issuer, '"as.issuer"');
}
function assertClient(client) {
  if (typeof client !== "object" || client === null) {
    throw CodedTypeError('"client" must be an object', ERR_INVALID_ARG_TYPE);
  }
  assertString(client.client_id, '"client.client_id"');
}
function ClientSecretPost(clientSecret) {
  assertString(clientSecret, '"clientSecret"');
  return (_as, client, body, _headers) => {
    body.set("client_id", client.client_id);
    body.set("client_secret", clientSecret);
  };
}
function None() {
  return (_as, client, body, _headers) => {
    body.set("client_id", client.client_id);
  };
}
var URLParse = URL.parse ? (url, base) => URL.parse(url, base) : (url, base) => {
  try {
    return new URL(url, base);
  } catch {
    return null;
  }
};
function checkProtocol(url, enforceHttps) {
  if (enforceHttps && url.protocol !== "https:") {
    throw OPE("only requests to HTTPS are allowed", HTTP_REQUEST_FORBIDDEN, url);
  }
  if (url.protocol !== "https:" && url.protocol !== "http:") {
    throw OPE("only HTTP and HTTPS requests are allowed", REQUEST_PROTOCOL_FORBIDDEN, url);
  }
}
function validateEndpoint(value, endpoint, useMtlsAlias, enforceHttps) {
  let url;
  if (typeof value !== "string" || !(url = URLParse(value))) {
    throw OPE(`authorization server metadata does not contain a valid ${useMtlsAlias ? `"as.mtls_endpoint_aliases.${endpoint}"` : `"as.${endpoint}"`}`, value === void 0 ? MISSING_SERVER_METADATA : INVALID_SERVER_METADATA, { attribute: useMtlsAlias ? `mtls_endpoint_aliases.${endpoint}` : endpoint });
  }
  checkProtocol(url, enforceHttps);
  return url;
}
function resolveEndpoint(as, endpoint, useMtlsAlias, enforceHttps) {
  if (useMtlsAlias && as.mtls_endpoint_aliases && endpoint in as.mtls_endpoint_aliases) {
    return validateEndpoint(as.mtls_endpoint_aliases[endpoint], endpoint, useMtlsAlias, enforceHttps);
  }
  return validateEndpoint(as[endpoint], endpoint, useMtlsAlias, enforceHttps);
}
function isDPoPNonceError(err) {
  if (err instanceof WWWAuthenticateChallengeError) {
    return err.cause.some((challenge) => challenge.scheme === "dpop" && challenge.parameters.error === "use_dpop_nonce");
  }
  if (err instanceof ResponseBodyError) {
    return err.error === "use_dpop_nonce";
  }
  return false;
}
var ResponseBodyError = class extends Error {
  cause;
  code;
  error;
  status;
  error_description;
  response;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    this.code = RESPONSE_BODY_ERROR;
    this.cause = options.cause;
    this.error = options.cause.error;
    this.status = options.response.status;
    this.error_description = options.cause.error_description;
    Object.defineProperty(this, "response", { enumerable: false, value: options.response });
    Error.captureStackTrace?.(this, this.constructor);
  }
};
var AuthorizationResponseError = class extends Error {
  cause;
  code;
  error;
  error_description;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    this.code = AUTHORIZATION_RESPONSE_ERROR;
    this.cause = options.cause;
    this.error = options.cause.get("error");
    this.error_description = options.cause.get("error_description") ?? void 0;
    Error.captureStackTrace?.(this, this.constructor);
  }
};
var WWWAuthenticateChallengeError = class extends Error {
  cause;
  code;
  response;
  status;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    this.code = WWW_AUTHENTICATE_CHALLENGE;
    this.cause = options.cause;
    this.status = options.response.status;
    this.response = options.response;
    Object.defineProperty(this, "response", { enumerable: false });
    Error.captureStackTrace?.(this, this.constructor);
  }
};
var tokenMatch = "[a-zA-Z0-9!#$%&\\'\\*\\+\\-\\.\\^_`\\|~]+";
var token68Match = "[a-zA-Z0-9\\-\\._\\~\\+\\/]+={0,2}";
var quotedMatch = '"((?:[^"\\\\]|\\\\[\\s\\S])*)"';
var quotedParamMatcher = "(" + tokenMatch + ")\\s*=\\s*" + quotedMatch;
var paramMatcher = "(" + tokenMatch + ")\\s*=\\s*(" + tokenMatch + ")";
var schemeRE = new RegExp("^[,\\s]*(" + tokenMatch + ")");
var quotedParamRE = new RegExp("^[,\\s]*" + quotedParamMatcher + "[,\\s]*(.*)");
var unquotedParamRE = new RegExp("^[,\\s]*" + paramMatcher + "[,\\s]*(.*)");
var token68ParamRE = new RegExp("^(" + token68Match + ")(?:$|[,\\s])(.*)");
function parseWwwAuthenticateChallenges(response) {
  if (!looseInstanceOf(response, Response)) {
    throw CodedTypeError('"response" must be an instance of Response', ERR_INVALID_ARG_TYPE);
  }
  const header = response.headers.get("www-authenticate");
  if (header === null) {
    return void 0;
  }
  const challenges = [];
  let rest = header;
  while (rest) {
    let match = rest.match(schemeRE);
    const scheme = match?.["1"].toLowerCase();
    if (!scheme) {
      if (/^[, \t]+$/.test(rest)) {
        break;
      }
      return void 0;
    }
    const afterScheme = rest.substring(match[0].length);
    if (afterScheme && !afterScheme.match(/^[\s,]/)) {
      return void 0;
    }
    const spaceMatch = afterScheme.match(/^\s+(.*)$/);
    const hasParameters = !!spaceMatch;
    rest = spaceMatch ? spaceMatch[1] : void 0;
    const parameters = {};
    let token68;
    if (hasParameters) {
      while (rest) {
        let key;
        let value;
        if (match = rest.match(quotedParamRE)) {
          ;
          [, key, value, rest] = match;
          if (value.includes("\\")) {
            value = value.replace(/\\([\s\S])/g, "$1");
          }
          parameters[key.toLowerCase()] = value;
          continue;
        }
        if (match = rest.match(unquotedParamRE)) {
          ;
          [, key, value, rest] = match;
          parameters[key.toLowerCase()] = value;
          continue;
        }
        if (rest.startsWith(",")) {
          break;
        }
        if (match = rest.match(token68ParamRE)) {
          if (Object.keys(parameters).length) {
            break;
          }
          ;
          [, token68, rest] = match;
          break;
        }
        return void 0;
      }
    } else {
      rest = afterScheme || void 0;
    }
    const challenge = { scheme, parameters };
    if (token68) {
      challenge.token68 = token68;
    }
    challenges.push(challenge);
  }
  if (!challenges.length) {
    return void 0;
  }
  return challenges;
}
async function parseOAuthResponseErrorBody(response) {
  if (response.status > 399 && response.status < 500) {
    assertReadableResponse(response);
    assertApplicationJson(response);
    try {
      const json2 = await response.clone().json();
      if (isJsonObject(json2) && typeof json2.error === "string" && json2.error.length) {
        return json2;
      }
    } catch {
    }
  }
  return void 0;
}
async function checkOAuthBodyError(response, expected, label) {
  if (response.status !== expected) {
    checkAuthenticationChallenges(response);
    let err;
    if (err = await parseOAuthResponseErrorBody(response)) {
      await response.body?.cancel();
      throw new ResponseBodyError("server responded with an error in the response body", {
        cause: err,
        response
      });
    }
    throw OPE(`"response" is not a conform ${label} response (unexpected HTTP status code)`, RESPONSE_IS_NOT_CONFORM, response);
  }
}
function assertDPoP(option) {
  if (!branded.has(option)) {
    throw CodedTypeError('"options.DPoP" is not a valid DPoPHandle', ERR_INVALID_ARG_VALUE);
  }
}
function getContentType(input) {
  return input.headers.get("content-type")?.split(";")[0].trim().toLowerCase();
}
async function authenticatedRequest(as, client, clientAuthentication, url, body, headers2, options) {
  await clientAuthentication(as, client, body, headers2);
  headers2.set("content-type", "application/x-www-form-urlencoded;charset=UTF-8");
  return (options?.[customFetch] || fetch)(url.href, {
    body,
    headers: Object.fromEntries(headers2.entries()),
    method: "POST",
    redirect: "manual",
    signal: signal(url, options?.signal)
  });
}
async function tokenEndpointRequest(as, client, clientAuthentication, grantType, parameters, options) {
  const url = resolveEndpoint(as, "token_endpoint", client.use_mtls_endpoint_aliases, options?.[allowInsecureRequests] !== true);
  parameters.set("grant_type", grantType);
  const headers2 = prepareHeaders(options?.headers);
  headers2.set("accept", "application/json");
  if (options?.DPoP !== void 0) {
    assertDPoP(options.DPoP);
    await options.DPoP.addProof(url, headers2, "POST");
  }
  const response = await authenticatedRequest(as, client, clientAuthentication, url, parameters, headers2, options);
  options?.DPoP?.cacheNonce(response, url);
  return response;
}
async function refreshTokenGrantRequest(as, client, clientAuthentication, refreshToken, options) {
  assertAs(as);
  assertClient(client);
  assertString(refreshToken, '"refreshToken"');
  const parameters = new URLSearchParams(options?.additionalParameters);
  parameters.set("refresh_token", refreshToken);
  return tokenEndpointRequest(as, client, clientAuthentication, "refresh_token", parameters, options);
}
var idTokenClaims = /* @__PURE__ */ new WeakMap();
var jwtRefs = /* @__PURE__ */ new WeakMap();
function getValidatedIdTokenClaims(ref) {
  if (!ref.id_token) {
    return void 0;
  }
  const claims = idTokenClaims.get(ref);
  if (!claims) {
    throw CodedTypeError('"ref" was already garbage collected or did not resolve from the proper sources', ERR_INVALID_ARG_VALUE);
  }
  return claims;
}
async function processGenericAccessTokenResponse(as, client, response, additionalRequiredIdTokenClaims, decryptFn, recognizedTokenTypes) {
  assertAs(as);
  assertClient(client);
  if (!looseInstanceOf(response, Response)) {
    throw CodedTypeError('"response" must be an instance of Response', ERR_INVALID_ARG_TYPE);
  }
  await checkOAuthBodyError(response, 200, "Token Endpoint");
  assertReadableResponse(response);
  const json2 = await getResponseJsonBody(response);
  assertString(json2.access_token, '"response" body "access_token" property', INVALID_RESPONSE, {
    body: json2
  });
  assertString(json2.token_type, '"response" body "token_type" property', INVALID_RESPONSE, {
    body: json2
  });
  json2.token_type = json2.token_type.toLowerCase();
  if (json2.expires_in !== void 0) {
    let expiresIn = typeof json2.expires_in !== "number" ? parseFloat(json2.expires_in) : json2.expires_in;
    assertNumber(expiresIn, true, '"response" body "expires_in" property', INVALID_RESPONSE, {
      body: json2
    });
    json2.expires_in = expiresIn;
  }
  if (json2.refresh_token !== void 0) {
    assertString(json2.refresh_token, '"response" body "refresh_token" property', INVALID_RESPONSE, {
      body: json2
    });
  }
  if (json2.scope !== void 0 && typeof json2.scope !== "string") {
    throw OPE('"response" body "scope" property must be a string', INVALID_RESPONSE, { body: json2 });
  }
  if (json2.id_token !== void 0) {
    assertString(json2.id_token, '"response" body "id_token" property', INVALID_RESPONSE, {
      body: json2
    });
    const requiredClaims = [];
    if (client.require_auth_time === true) {
      requiredClaims.push("auth_time");
    }
    if (client.default_max_age !== void 0) {
      assertNumber(client.default_max_age, true, '"client.default_max_age"');
      requiredClaims.push("auth_time");
    }
    if (additionalRequiredIdTokenClaims?.length) {
      requiredClaims.push(...additionalRequiredIdTokenClaims);
    }
    const { claims, jwt } = await validateIdTokenClaims(as, client, json2.id_token, requiredClaims, decryptFn);
    validateIdTokenAuthorizedParty(client, claims);
    validateIdTokenAuthTimeClaim(claims);
    jwtRefs.set(response, jwt);
    idTokenClaims.set(json2, claims);
  }
  if (recognizedTokenTypes?.[json2.token_type] !== void 0) {
    recognizedTokenTypes[json2.token_type](response, json2);
  } else if (json2.token_type !== "dpop" && json2.token_type !== "bearer") {
    throw new UnsupportedOperationError("unsupported `token_type` value", { cause: { body: json2 } });
  }
  return json2;
}
function checkAuthenticationChallenges(response) {
  let challenges;
  if (challenges = parseWwwAuthenticateChallenges(response)) {
    throw new WWWAuthenticateChallengeError("server responded with a challenge in the WWW-Authenticate HTTP Header", { cause: challenges, response });
  }
}
async function processRefreshTokenResponse(as, client, response, options) {
  return processGenericAccessTokenResponse(as, client, response, void 0, options?.[jweDecrypt], options?.recognizedTokenTypes);
}
function validateAudience(expected, result) {
  if (Array.isArray(result.claims.aud)) {
    if (!result.claims.aud.includes(expected)) {
      throw OPE('unexpected JWT "aud" (audience) claim value', JWT_CLAIM_COMPARISON, {
        expected,
        claims: result.claims,
        claim: "aud"
      });
    }
  } else if (result.claims.aud !== expected) {
    throw OPE('unexpected JWT "aud" (audience) claim value', JWT_CLAIM_COMPARISON, {
      expected,
      claims: result.claims,
      claim: "aud"
    });
  }
  return result;
}
function validateIssuer(as, result) {
  const expected = as[_expectedIssuer]?.(result) ?? as.issuer;
  if (result.claims.iss !== expected) {
    throw OPE('unexpected JWT "iss" (issuer) claim value', JWT_CLAIM_COMPARISON, {
      expected,
      claims: result.claims,
      claim: "iss"
    });
  }
  return result;
}
var branded = /* @__PURE__ */ new WeakSet();
var jwtClaimNames = {
  aud: "audience",
  c_hash: "code hash",
  client_id: "client id",
  exp: "expiration time",
  iat: "issued at",
  iss: "issuer",
  jti: "jwt id",
  nonce: "nonce",
  s_hash: "state hash",
  sub: "subject",
  ath: "access token hash",
  htm: "http method",
  htu: "http uri",
  cnf: "confirmation",
  auth_time: "authentication time"
};
function validatePresence(required, result) {
  for (const claim of required) {
    if (result.claims[claim] === void 0) {
      throw OPE(`JWT "${claim}" (${jwtClaimNames[claim]}) claim missing`, INVALID_RESPONSE, {
        claims: result.claims
      });
    }
  }
  return result;
}
function validateStringClaim(claim, result) {
  if (typeof result.claims[claim] !== "string") {
    throw OPE(`unexpected JWT "${claim}" (${jwtClaimNames[claim]}) claim type`, INVALID_RESPONSE, {
      claims: result.claims
    });
  }
  return result;
}
function validateIdTokenClaims(as, client, idToken, requiredClaims, decryptFn) {
  return validateJwt(idToken, checkSigningAlgorithm.bind(void 0, client.id_token_signed_response_alg, as.id_token_signing_alg_values_supported, "RS256"), getClockSkew(client), getClockTolerance(client), decryptFn).then(validatePresence.bind(void 0, ["aud", "exp", "iat", "iss", "sub", ...requiredClaims])).then(validateIssuer.bind(void 0, as)).then(validateAudience.bind(void 0, client.client_id)).then(validateStringClaim.bind(void 0, "sub"));
}
function validateIdTokenAuthTimeClaim(claims) {
  if (claims.auth_time !== void 0) {
    assertNumber(claims.auth_time, true, 'ID Token "auth_time" (authentication time)', INVALID_RESPONSE, { claims });
  }
}
function validateIdTokenAuthorizedParty(client, claims) {
  if (Array.isArray(claims.aud) && claims.aud.length !== 1) {
    if (claims.azp === void 0) {
      throw OPE('ID Token "aud" (audience) claim includes additional untrusted audiences', JWT_CLAIM_COMPARISON, { claims, claim: "aud" });
    }
    if (claims.azp !== client.client_id) {
      throw OPE('unexpected ID Token "azp" (authorized party) claim value', JWT_CLAIM_COMPARISON, {
        expected: client.client_id,
        claims,
        claim: "azp"
      });
    }
  }
}
var WWW_AUTHENTICATE_CHALLENGE = "OAUTH_WWW_AUTHENTICATE_CHALLENGE";
var RESPONSE_BODY_ERROR = "OAUTH_RESPONSE_BODY_ERROR";
var UNSUPPORTED_OPERATION = "OAUTH_UNSUPPORTED_OPERATION";
var AUTHORIZATION_RESPONSE_ERROR = "OAUTH_AUTHORIZATION_RESPONSE_ERROR";
var PARSE_ERROR = "OAUTH_PARSE_ERROR";
var INVALID_RESPONSE = "OAUTH_INVALID_RESPONSE";
var RESPONSE_IS_NOT_JSON = "OAUTH_RESPONSE_IS_NOT_JSON";
var RESPONSE_IS_NOT_CONFORM = "OAUTH_RESPONSE_IS_NOT_CONFORM";
var HTTP_REQUEST_FORBIDDEN = "OAUTH_HTTP_REQUEST_FORBIDDEN";
var REQUEST_PROTOCOL_FORBIDDEN = "OAUTH_REQUEST_PROTOCOL_FORBIDDEN";
var JWT_TIMESTAMP_CHECK = "OAUTH_JWT_TIMESTAMP_CHECK_FAILED";
var JWT_CLAIM_COMPARISON = "OAUTH_JWT_CLAIM_COMPARISON_FAILED";
var JSON_ATTRIBUTE_COMPARISON = "OAUTH_JSON_ATTRIBUTE_COMPARISON_FAILED";
var MISSING_SERVER_METADATA = "OAUTH_MISSING_SERVER_METADATA";
var INVALID_SERVER_METADATA = "OAUTH_INVALID_SERVER_METADATA";
function assertReadableResponse(response) {
  if (response.bodyUsed) {
    throw CodedTypeError('"response" body has been used already', ERR_INVALID_ARG_VALUE);
  }
}
async function validateJwt(jws, checkAlg, clockSkew2, clockTolerance2, decryptJwt) {
  let { 0: protectedHeader, 1: payload, length } = jws.split(".");
  if (length === 5) {
    if (decryptJwt !== void 0) {
      jws = await decryptJwt(jws);
      ({ 0: protectedHeader, 1: payload, length } = jws.split("."));
    } else {
      throw new UnsupportedOperationError("JWE decryption is not configured", { cause: jws });
    }
  }
  if (length !== 3) {
    throw OPE("Invalid JWT", INVALID_RESPONSE, jws);
  }
  let header;
  try {
    header = JSON.parse(buf(b64u(protectedHeader)));
  } catch (cause) {
    throw OPE("failed to parse JWT Header body as base64url encoded JSON", PARSE_ERROR, cause);
  }
  if (!isJsonObject(header)) {
    throw OPE("JWT Header must be a top level object", INVALID_RESPONSE, jws);
  }
  checkAlg(header);
  if (header.crit !== void 0) {
    throw new UnsupportedOperationError('no JWT "crit" header parameter extensions are supported', {
      cause: { header }
    });
  }
  let claims;
  try {
    claims = JSON.parse(buf(b64u(payload)));
  } catch (cause) {
    throw OPE("failed to parse JWT Payload body as base64url encoded JSON", PARSE_ERROR, cause);
  }
  if (!isJsonObject(claims)) {
    throw OPE("JWT Payload must be a top level object", INVALID_RESPONSE, jws);
  }
  const now = epochTime() + clockSkew2;
  if (claims.exp !== void 0) {
    if (typeof claims.exp !== "number") {
      throw OPE('unexpected JWT "exp" (expiration time) claim type', INVALID_RESPONSE, { claims });
    }
    if (claims.exp <= now - clockTolerance2) {
      throw OPE('unexpected JWT "exp" (expiration time) claim value, expiration is past current timestamp', JWT_TIMESTAMP_CHECK, { claims, now, tolerance: clockTolerance2, claim: "exp" });
    }
  }
  if (claims.iat !== void 0) {
    if (typeof claims.iat !== "number") {
      throw OPE('unexpected JWT "iat" (issued at) claim type', INVALID_RESPONSE, { claims });
    }
  }
  if (claims.iss !== void 0) {
    if (typeof claims.iss !== "string") {
      throw OPE('unexpected JWT "iss" (issuer) claim type', INVALID_RESPONSE, { claims });
    }
  }
  if (claims.nbf !== void 0) {
    if (typeof claims.nbf !== "number") {
      throw OPE('unexpected JWT "nbf" (not before) claim type', INVALID_RESPONSE, { claims });
    }
    if (claims.nbf > now + clockTolerance2) {
      throw OPE('unexpected JWT "nbf" (not before) claim value', JWT_TIMESTAMP_CHECK, {
        claims,
        now,
        tolerance: clockTolerance2,
        claim: "nbf"
      });
    }
  }
  if (claims.aud !== void 0) {
    if (typeof claims.aud !== "string" && !Array.isArray(claims.aud)) {
      throw OPE('unexpected JWT "aud" (audience) claim type', INVALID_RESPONSE, { claims });
    }
  }
  return { header, claims, jwt: jws };
}
function checkSigningAlgorithm(client, issuer, fallback2, header) {
  if (client !== void 0) {
    if (typeof client === "string" ? header.alg !== client : !client.includes(header.alg)) {
      throw OPE('unexpected JWT "alg" header parameter', INVALID_RESPONSE, {
        header,
        expected: client,
        reason: "client configuration"
      });
    }
    return;
  }
  if (Array.isArray(issuer)) {
    if (!issuer.includes(header.alg)) {
      throw OPE('unexpected JWT "alg" header parameter', INVALID_RESPONSE, {
        header,
        expected: issuer,
        reason: "authorization server metadata"
      });
    }
    return;
  }
  if (fallback2 !== void 0) {
    if (typeof fallback2 === "string" ? header.alg !== fallback2 : typeof fallback2 === "function" ? !fallback2(header.alg) : !fallback2.includes(header.alg)) {
      throw OPE('unexpected JWT "alg" header parameter', INVALID_RESPONSE, {
        header,
        expected: fallback2,
        reason: "default value"
      });
    }
    return;
  }
  throw OPE('missing client or server configuration to verify used JWT "alg" header parameter', void 0, { client, issuer, fallback: fallback2 });
}
async function getResponseJsonBody(response, check = assertApplicationJson) {
  let json2;
  try {
    json2 = await response.json();
  } catch (cause) {
    check(response);
    throw OPE('failed to parse "response" body as JSON', PARSE_ERROR, cause);
  }
  if (!isJsonObject(json2)) {
    throw OPE('"response" body must be a top level object', INVALID_RESPONSE, { body: json2 });
  }
  return json2;
}
var _nodiscoverycheck = /* @__PURE__ */ Symbol();
var _expectedIssuer = /* @__PURE__ */ Symbol();

// node_modules/openid-client/build/index.js
var headers;
var USER_AGENT2;
if (typeof navigator === "undefined" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) {
  const NAME = "openid-client";
  const VERSION2 = "v6.9.1";
  USER_AGENT2 = `${NAME}/${VERSION2}`;
  headers = { "user-agent": USER_AGENT2 };
}
var int2 = (config) => {
  return props.get(config);
};
var props;
function ClientSecretPost2(clientSecret) {
  if (clientSecret !== void 0) {
    return ClientSecretPost(clientSecret);
  }
  const cache = /* @__PURE__ */ new WeakMap();
  return (as, client, body, headers2) => {
    let auth;
    if (!(auth = cache.get(client))) {
      assertString2(client.client_secret, '"metadata.client_secret"');
      auth = ClientSecretPost(client.client_secret);
      cache.set(client, auth);
    }
    return auth(as, client, body, headers2);
  };
}
function assertString2(input, it) {
  if (typeof input !== "string") {
    throw CodedTypeError2(`${it} must be a string`, ERR_INVALID_ARG_TYPE2);
  }
  if (input.length === 0) {
    throw CodedTypeError2(`${it} must not be empty`, ERR_INVALID_ARG_VALUE2);
  }
}
function None2() {
  return None();
}
var customFetch2 = customFetch;
var ERR_INVALID_ARG_VALUE2 = "ERR_INVALID_ARG_VALUE";
var ERR_INVALID_ARG_TYPE2 = "ERR_INVALID_ARG_TYPE";
function CodedTypeError2(message, code, cause) {
  const err = new TypeError(message, { cause });
  Object.assign(err, { code });
  return err;
}
var ClientError = class extends Error {
  code;
  constructor(message, options) {
    super(message, options);
    this.name = this.constructor.name;
    this.code = options?.code;
    Error.captureStackTrace?.(this, this.constructor);
  }
};
var decoder2 = new TextDecoder();
function e(msg, cause, code) {
  return new ClientError(msg, { cause, code });
}
function errorHandler(err) {
  if (err instanceof TypeError || err instanceof ClientError || err instanceof ResponseBodyError || err instanceof AuthorizationResponseError || err instanceof WWWAuthenticateChallengeError) {
    throw err;
  }
  if (err instanceof OperationProcessingError) {
    switch (err.code) {
      case HTTP_REQUEST_FORBIDDEN:
        throw e("only requests to HTTPS are allowed", err, err.code);
      case REQUEST_PROTOCOL_FORBIDDEN:
        throw e("only requests to HTTP or HTTPS are allowed", err, err.code);
      case RESPONSE_IS_NOT_CONFORM:
        throw e("unexpected HTTP response status code", err.cause, err.code);
      case RESPONSE_IS_NOT_JSON:
        throw e("unexpected response content-type", err.cause, err.code);
      case PARSE_ERROR:
        throw e("parsing error occured", err, err.code);
      case INVALID_RESPONSE:
        throw e("invalid response encountered", err, err.code);
      case JWT_CLAIM_COMPARISON:
        throw e("unexpected JWT claim value encountered", err, err.code);
      case JSON_ATTRIBUTE_COMPARISON:
        throw e("unexpected JSON attribute value encountered", err, err.code);
      case JWT_TIMESTAMP_CHECK:
        throw e("JWT timestamp claim value failed validation", err, err.code);
      default:
        throw e(err.message, err, err.code);
    }
  }
  if (err instanceof UnsupportedOperationError) {
    throw e("unsupported operation", err, err.code);
  }
  if (err instanceof DOMException) {
    switch (err.name) {
      case "OperationError":
        throw e("runtime operation error", err, UNSUPPORTED_OPERATION);
      case "NotSupportedError":
        throw e("runtime unsupported operation", err, UNSUPPORTED_OPERATION);
      case "TimeoutError":
        throw e("operation timed out", err, "OAUTH_TIMEOUT");
      case "AbortError":
        throw e("operation aborted", err, "OAUTH_ABORT");
    }
  }
  throw new ClientError("something went wrong", { cause: err });
}
function handleEntraId(server, as, options) {
  if (server.origin === "https://login.microsoftonline.com" && (!options?.algorithm || options.algorithm === "oidc")) {
    as[kEntraId] = true;
    return true;
  }
  return false;
}
function handleB2Clogin(server, options) {
  if (server.hostname.endsWith(".b2clogin.com") && (!options?.algorithm || options.algorithm === "oidc")) {
    return true;
  }
  return false;
}
async function discovery(server, clientId, metadata, clientAuthentication, options) {
  const as = await performDiscovery2(server, options);
  const instance = new Configuration(as, clientId, metadata, clientAuthentication);
  let internals = int2(instance);
  if (options?.[customFetch2]) {
    internals.fetch = options[customFetch2];
  }
  if (options?.timeout !== void 0) {
    internals.timeout = options.timeout;
  }
  if (options?.execute) {
    for (const extension of options.execute) {
      extension(instance);
    }
  }
  return instance;
}
async function performDiscovery2(server, options) {
  if (!(server instanceof URL)) {
    throw CodedTypeError2('"server" must be an instance of URL', ERR_INVALID_ARG_TYPE2);
  }
  const resolve = !server.href.includes("/.well-known/");
  const timeout = options?.timeout ?? 30;
  const signal3 = AbortSignal.timeout(timeout * 1e3);
  const as = await (resolve ? discoveryRequest(server, {
    algorithm: options?.algorithm,
    [customFetch]: options?.[customFetch2],
    [allowInsecureRequests]: options?.execute?.includes(allowInsecureRequests2),
    signal: signal3,
    headers: new Headers(headers)
  }) : (options?.[customFetch2] || fetch)((() => {
    checkProtocol(server, options?.execute?.includes(allowInsecureRequests2) ? false : true);
    return server.href;
  })(), {
    headers: Object.fromEntries(new Headers({ accept: "application/json", ...headers }).entries()),
    body: void 0,
    method: "GET",
    redirect: "manual",
    signal: signal3
  })).then((response) => processDiscoveryResponse(_nodiscoverycheck, response)).catch(errorHandler);
  if (resolve && new URL(as.issuer).href !== server.href) {
    handleEntraId(server, as, options) || handleB2Clogin(server, options) || (() => {
      throw new ClientError("discovered metadata issuer does not match the expected issuer", {
        code: JSON_ATTRIBUTE_COMPARISON,
        cause: {
          expected: server.href,
          body: as,
          attribute: "issuer"
        }
      });
    })();
  }
  return as;
}
var decryptedResponses;
function setDecryptedResponse(result, signed) {
  if (signed !== void 0) {
    decryptedResponses ||= /* @__PURE__ */ new WeakMap();
    decryptedResponses.set(result, signed);
  }
  return result;
}
function captureDecryptedResponse(decrypt) {
  let signed;
  return {
    decrypt: decrypt && (async (jwe) => signed = await decrypt(jwe)),
    get: () => signed
  };
}
function getServerHelpers(metadata) {
  return {
    supportsPKCE: {
      __proto__: null,
      value(method = "S256") {
        return metadata.code_challenge_methods_supported?.includes(method) === true;
      }
    }
  };
}
function addServerHelpers(metadata) {
  Object.defineProperties(metadata, getServerHelpers(metadata));
}
var kEntraId = /* @__PURE__ */ Symbol();
var Configuration = class {
  constructor(server, clientId, metadata, clientAuthentication) {
    if (typeof clientId !== "string" || !clientId.length) {
      throw CodedTypeError2('"clientId" must be a non-empty string', ERR_INVALID_ARG_TYPE2);
    }
    if (typeof metadata === "string") {
      metadata = { client_secret: metadata };
    }
    if (metadata?.client_id !== void 0 && clientId !== metadata.client_id) {
      throw CodedTypeError2('"clientId" and "metadata.client_id" must be the same', ERR_INVALID_ARG_VALUE2);
    }
    const client = {
      ...structuredClone(metadata),
      client_id: clientId
    };
    client[clockSkew] = metadata?.[clockSkew] ?? 0;
    client[clockTolerance] = metadata?.[clockTolerance] ?? 30;
    let auth;
    if (clientAuthentication) {
      auth = clientAuthentication;
    } else {
      if (typeof client.client_secret === "string" && client.client_secret.length) {
        auth = ClientSecretPost2(client.client_secret);
      } else {
        auth = None2();
      }
    }
    let c = Object.freeze(client);
    const clone = structuredClone(server);
    if (kEntraId in server) {
      clone[_expectedIssuer] = ({ claims: { tid } }) => server.issuer.replace("{tenantid}", tid);
    }
    let as = Object.freeze(clone);
    props ||= /* @__PURE__ */ new WeakMap();
    props.set(this, {
      __proto__: null,
      as,
      c,
      auth,
      tlsOnly: true,
      timeout: 30,
      jwksCache: {}
    });
  }
  serverMetadata() {
    const metadata = structuredClone(int2(this).as);
    addServerHelpers(metadata);
    return metadata;
  }
  clientMetadata() {
    const metadata = structuredClone(int2(this).c);
    return metadata;
  }
  get timeout() {
    return int2(this).timeout;
  }
  set timeout(value) {
    int2(this).timeout = value;
  }
  get [customFetch2]() {
    return int2(this).fetch;
  }
  set [customFetch2](value) {
    int2(this).fetch = value;
  }
};
Object.freeze(Configuration.prototype);
function getHelpers(response) {
  let exp = void 0;
  if (response.expires_in !== void 0) {
    exp = Date.now() + response.expires_in * 1e3;
  }
  return {
    expiresIn: {
      __proto__: null,
      value() {
        if (exp) {
          const now = Date.now();
          if (exp > now) {
            return Math.floor((exp - now) / 1e3);
          }
          return 0;
        }
        return void 0;
      }
    },
    claims: {
      __proto__: null,
      value() {
        return getValidatedIdTokenClaims(response);
      }
    }
  };
}
function addHelpers(response) {
  Object.defineProperties(response, getHelpers(response));
}
function allowInsecureRequests2(config) {
  int2(config).tlsOnly = false;
}
async function refreshTokenGrant(config, refreshToken, parameters, options) {
  checkConfig(config);
  parameters = new URLSearchParams(parameters);
  const { as, c, auth, fetch: fetch2, tlsOnly, nonRepudiation, timeout, decrypt } = int2(config);
  const response = await refreshTokenGrantRequest(as, c, auth, refreshToken, {
    [customFetch]: fetch2,
    [allowInsecureRequests]: !tlsOnly,
    additionalParameters: parameters,
    DPoP: options?.DPoP,
    headers: new Headers(headers),
    signal: signal2(timeout)
  }).catch(errorHandler);
  const signed = captureDecryptedResponse(decrypt);
  const p = processRefreshTokenResponse(as, c, response, {
    [jweDecrypt]: signed.decrypt
  });
  let result;
  try {
    result = await p;
  } catch (err) {
    if (retryable(err, options)) {
      return refreshTokenGrant(config, refreshToken, parameters, {
        ...options,
        flag: retry
      });
    }
    errorHandler(err);
  }
  result.id_token && await nonRepudiation?.(response);
  addHelpers(result);
  return setDecryptedResponse(result, signed.get());
}
function checkConfig(input) {
  if (!(input instanceof Configuration)) {
    throw CodedTypeError2('"config" must be an instance of Configuration', ERR_INVALID_ARG_TYPE2);
  }
  if (Object.getPrototypeOf(input) !== Configuration.prototype) {
    throw CodedTypeError2("subclassing Configuration is not allowed", ERR_INVALID_ARG_VALUE2);
  }
}
function signal2(timeout) {
  return timeout ? AbortSignal.timeout(timeout * 1e3) : void 0;
}
function retryable(err, options) {
  if (options?.DPoP && options.flag !== retry) {
    return isDPoPNonceError(err);
  }
  return false;
}
var retry = /* @__PURE__ */ Symbol();

// node_modules/rfc4648/lib/rfc4648.js
var base64UrlEncoding = {
  chars: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_",
  bits: 6
};
var base64url = {
  parse: function parse3(string2, opts) {
    return _parse(string2, base64UrlEncoding, opts);
  },
  stringify: function stringify(data, opts) {
    return _stringify(data, base64UrlEncoding, opts);
  }
};
function _parse(string2, encoding, opts) {
  var _opts$out;
  if (opts === void 0) {
    opts = {};
  }
  if (!encoding.codes) {
    encoding.codes = {};
    for (var i = 0; i < encoding.chars.length; ++i) {
      encoding.codes[encoding.chars[i]] = i;
    }
  }
  if (!opts.loose && string2.length * encoding.bits & 7) {
    throw new SyntaxError("Invalid padding");
  }
  var end = string2.length;
  while (string2[end - 1] === "=") {
    --end;
    if (!opts.loose && !((string2.length - end) * encoding.bits & 7)) {
      throw new SyntaxError("Invalid padding");
    }
  }
  var out = new ((_opts$out = opts.out) != null ? _opts$out : Uint8Array)(end * encoding.bits / 8 | 0);
  var bits = 0;
  var buffer4 = 0;
  var written = 0;
  for (var _i = 0; _i < end; ++_i) {
    var value = encoding.codes[string2[_i]];
    if (value === void 0) {
      throw new SyntaxError("Invalid character " + string2[_i]);
    }
    buffer4 = buffer4 << encoding.bits | value;
    bits += encoding.bits;
    if (bits >= 8) {
      bits -= 8;
      out[written++] = 255 & buffer4 >> bits;
    }
  }
  if (bits >= encoding.bits || 255 & buffer4 << 8 - bits) {
    throw new SyntaxError("Unexpected end of data");
  }
  return out;
}
function _stringify(data, encoding, opts) {
  if (opts === void 0) {
    opts = {};
  }
  var _opts = opts, _opts$pad = _opts.pad, pad = _opts$pad === void 0 ? true : _opts$pad;
  var mask = (1 << encoding.bits) - 1;
  var out = "";
  var bits = 0;
  var buffer4 = 0;
  for (var i = 0; i < data.length; ++i) {
    buffer4 = buffer4 << 8 | 255 & data[i];
    bits += 8;
    while (bits > encoding.bits) {
      bits -= encoding.bits;
      out += encoding.chars[mask & buffer4 >> bits];
    }
  }
  if (bits) {
    out += encoding.chars[mask & buffer4 << encoding.bits - bits];
  }
  if (pad) {
    while (out.length * encoding.bits & 7) {
      out += "=";
    }
  }
  return out;
}

// node_modules/@kubernetes/client-node/dist/oidc_auth.js
var OidcClient = class {
  constructor(c) {
    this.config = c;
  }
  async refresh(token) {
    const newToken = await refreshTokenGrant(this.config, token);
    return {
      id_token: newToken.id_token,
      refresh_token: newToken.refresh_token,
      expires_at: newToken.expiresIn()
    };
  }
};
var OpenIDConnectAuth = class _OpenIDConnectAuth {
  constructor() {
    this.currentTokenExpiration = 0;
  }
  static decodeJWT(token) {
    const parts = token.split(".");
    if (parts.length !== 3) {
      return null;
    }
    const header = JSON.parse(new TextDecoder().decode(base64url.parse(parts[0], { loose: true })));
    const payload = JSON.parse(new TextDecoder().decode(base64url.parse(parts[1], { loose: true })));
    const signature = parts[2];
    return {
      header,
      payload,
      signature
    };
  }
  static expirationFromToken(token) {
    const jwt = _OpenIDConnectAuth.decodeJWT(token);
    if (!jwt) {
      return 0;
    }
    return jwt.payload.exp;
  }
  isAuthProvider(user) {
    if (!user.authProvider) {
      return false;
    }
    return user.authProvider.name === "oidc";
  }
  /**
   * Setup the authentication header for oidc authed clients
   * @param user user info
   * @param opts request options
   * @param overrideClient for testing, a preconfigured oidc client
   */
  async applyAuthentication(user, opts, overrideClient) {
    const token = await this.getToken(user, overrideClient);
    if (token) {
      opts.headers["Authorization"] = `Bearer ${token}`;
    }
  }
  async getToken(user, overrideClient) {
    if (!user.authProvider.config) {
      return null;
    }
    if (!user.authProvider.config["client-secret"]) {
      user.authProvider.config["client-secret"] = "";
    }
    if (!user.authProvider.config || !user.authProvider.config["id-token"]) {
      return null;
    }
    return this.refresh(user, overrideClient);
  }
  async refresh(user, overrideClient) {
    if (this.currentTokenExpiration === 0) {
      this.currentTokenExpiration = _OpenIDConnectAuth.expirationFromToken(user.authProvider.config["id-token"]);
    }
    if (Date.now() / 1e3 > this.currentTokenExpiration) {
      if (!user.authProvider.config["client-id"] || !user.authProvider.config["refresh-token"] || !user.authProvider.config["idp-issuer-url"]) {
        return null;
      }
      const client = overrideClient ? overrideClient : await this.getClient(user);
      const newToken = await client.refresh(user.authProvider.config["refresh-token"]);
      user.authProvider.config["id-token"] = newToken.id_token;
      user.authProvider.config["refresh-token"] = newToken.refresh_token;
      this.currentTokenExpiration = newToken.expires_at;
    }
    return user.authProvider.config["id-token"];
  }
  async getClient(user) {
    const configuration = await discovery(user.authProvider.config["idp-issuer-url"], user.authProvider.config["client-id"]);
    return new OidcClient(configuration);
  }
};

// node_modules/@kubernetes/client-node/dist/config.js
var import_socks_proxy_agent = __toESM(require_dist2(), 1);
import child_process2 from "node:child_process";

// node_modules/hpagent/index.mjs
var import_index = __toESM(require_hpagent(), 1);
var HttpProxyAgent = import_index.default.HttpProxyAgent;
var HttpsProxyAgent = import_index.default.HttpsProxyAgent;

// node_modules/@kubernetes/client-node/dist/config.js
var SERVICEACCOUNT_ROOT = "/var/run/secrets/kubernetes.io/serviceaccount";
var SERVICEACCOUNT_CA_PATH = SERVICEACCOUNT_ROOT + "/ca.crt";
var SERVICEACCOUNT_TOKEN_PATH = SERVICEACCOUNT_ROOT + "/token";
var SERVICEACCOUNT_NAMESPACE_PATH = SERVICEACCOUNT_ROOT + "/namespace";
function fileExists(filepath) {
  try {
    fs7.accessSync(filepath);
    return true;
  } catch {
    return false;
  }
}
var KubeConfig = class _KubeConfig {
  // Optionally add additional external authenticators, you must do this
  // before you load a kubeconfig file that references them.
  addAuthenticator(authenticator) {
    this.custom_authenticators.push(authenticator);
  }
  constructor() {
    this.authenticators = [
      new AzureAuth(),
      new GoogleCloudPlatformAuth(),
      new ExecAuth(),
      new FileAuth(),
      new OpenIDConnectAuth()
    ];
    this.custom_authenticators = [];
    this.contexts = [];
    this.clusters = [];
    this.users = [];
  }
  getContexts() {
    return this.contexts;
  }
  getClusters() {
    return this.clusters;
  }
  getUsers() {
    return this.users;
  }
  getCurrentContext() {
    return this.currentContext;
  }
  setCurrentContext(context) {
    this.currentContext = context;
  }
  getContextObject(name) {
    if (!this.contexts) {
      return null;
    }
    return findObject(this.contexts, name, "context");
  }
  getCurrentCluster() {
    const context = this.getCurrentContextObject();
    if (!context) {
      return null;
    }
    return this.getCluster(context.cluster);
  }
  getCluster(name) {
    return findObject(this.clusters, name, "cluster");
  }
  getCurrentUser() {
    const ctx = this.getCurrentContextObject();
    if (!ctx) {
      return null;
    }
    return this.getUser(ctx.user);
  }
  getUser(name) {
    return findObject(this.users, name, "user");
  }
  loadFromFile(file, opts) {
    const rootDirectory = path4.dirname(file);
    this.loadFromString(fs7.readFileSync(file).toString("utf-8"), opts);
    this.makePathsAbsolute(rootDirectory);
  }
  async applyToFetchOptions(opts) {
    await this.applyToHTTPSOptions(opts);
    const headers2 = new Headers2();
    for (const [key, val] of Object.entries(opts.headers || {})) {
      if (Array.isArray(val)) {
        val.forEach((innerVal) => {
          headers2.append(key, innerVal);
        });
      } else if (typeof val === "number" || typeof val === "string") {
        headers2.set(key, val.toString());
      }
    }
    if (opts.auth) {
      headers2.set("Authorization", "Basic " + Buffer.from(opts.auth).toString("base64"));
    }
    return {
      agent: opts.agent,
      headers: headers2,
      method: opts.method,
      timeout: opts.timeout
    };
  }
  async applyToHTTPSOptions(opts) {
    const user = this.getCurrentUser();
    const cluster = this.getCurrentCluster();
    await this.applyOptions(opts);
    if (user && user.username) {
      opts.auth = `${user.username}:${user.password}`;
    }
    const agentOptions = {};
    agentOptions.ca = opts.ca;
    agentOptions.cert = opts.cert;
    agentOptions.key = opts.key;
    agentOptions.pfx = opts.pfx;
    agentOptions.passphrase = opts.passphrase;
    if (opts.rejectUnauthorized !== void 0) {
      agentOptions.rejectUnauthorized = opts.rejectUnauthorized;
    }
    agentOptions.timeout = opts.timeout;
    agentOptions.servername = opts.servername;
    agentOptions.ciphers = opts.ciphers;
    agentOptions.honorCipherOrder = opts.honorCipherOrder;
    agentOptions.ecdhCurve = opts.ecdhCurve;
    agentOptions.clientCertEngine = opts.clientCertEngine;
    agentOptions.crl = opts.crl;
    agentOptions.dhparam = opts.dhparam;
    agentOptions.secureOptions = opts.secureOptions;
    agentOptions.secureProtocol = opts.secureProtocol;
    agentOptions.sessionIdContext = opts.sessionIdContext;
    opts.agent = this.createAgent(cluster, agentOptions);
  }
  /**
   * Applies SecurityAuthentication to RequestContext of an API Call from API Client
   * @param context
   */
  async applySecurityAuthentication(context) {
    const cluster = this.getCurrentCluster();
    const user = this.getCurrentUser();
    const agentOptions = {};
    const httpsOptions = {};
    await this.applyOptions(httpsOptions);
    if (cluster && cluster.skipTLSVerify) {
      agentOptions.rejectUnauthorized = false;
    }
    if (cluster && cluster.tlsServerName) {
      agentOptions.servername = cluster.tlsServerName;
    }
    if (user && user.username) {
      const auth = Buffer.from(`${user.username}:${user.password}`).toString("base64");
      context.setHeaderParam("Authorization", `Basic ${auth}`);
    }
    const headers2 = httpsOptions.headers || {};
    Object.entries(headers2).forEach(([key, value]) => {
      context.setHeaderParam(key, `${value}`);
    });
    agentOptions.ca = httpsOptions.ca;
    agentOptions.cert = httpsOptions.cert;
    agentOptions.key = httpsOptions.key;
    agentOptions.pfx = httpsOptions.pfx;
    agentOptions.passphrase = httpsOptions.passphrase;
    if (httpsOptions.rejectUnauthorized !== void 0) {
      agentOptions.rejectUnauthorized = httpsOptions.rejectUnauthorized;
    }
    context.setAgent(this.createAgent(cluster, agentOptions));
  }
  /**
   * Returns name of this security authentication method
   * @returns string
   */
  getName() {
    return "kubeconfig authentication";
  }
  loadFromString(config, opts) {
    const obj = yaml.load(config);
    this.clusters = newClusters(obj.clusters, opts);
    this.contexts = newContexts(obj.contexts, opts);
    this.users = newUsers(obj.users, opts);
    this.currentContext = obj["current-context"];
  }
  loadFromOptions(options) {
    this.clusters = options.clusters;
    this.contexts = options.contexts;
    this.users = options.users;
    this.currentContext = options.currentContext;
  }
  loadFromClusterAndUser(cluster, user) {
    this.clusters = [cluster];
    this.users = [user];
    this.currentContext = "loaded-context";
    this.contexts = [
      {
        cluster: cluster.name,
        user: user.name,
        name: this.currentContext
      }
    ];
  }
  loadFromCluster(pathPrefix = "") {
    const host = process.env.KUBERNETES_SERVICE_HOST;
    const port = process.env.KUBERNETES_SERVICE_PORT;
    const clusterName = "inCluster";
    const userName = "inClusterUser";
    const contextName = "inClusterContext";
    let scheme = "https";
    if (port === "80" || port === "8080" || port === "8001") {
      scheme = "http";
    }
    let serverHost = host;
    if (host && net.isIPv6(host)) {
      serverHost = `[${host}]`;
    }
    this.clusters = [
      {
        name: clusterName,
        caFile: `${pathPrefix}${SERVICEACCOUNT_CA_PATH}`,
        server: `${scheme}://${serverHost}:${port}`,
        skipTLSVerify: false
      }
    ];
    this.users = [
      {
        name: userName,
        authProvider: {
          name: "tokenFile",
          config: {
            tokenFile: `${pathPrefix}${SERVICEACCOUNT_TOKEN_PATH}`
          }
        }
      }
    ];
    const namespaceFile = `${pathPrefix}${SERVICEACCOUNT_NAMESPACE_PATH}`;
    let namespace;
    if (fileExists(namespaceFile)) {
      namespace = fs7.readFileSync(namespaceFile).toString("utf-8");
    }
    this.contexts = [
      {
        cluster: clusterName,
        name: contextName,
        user: userName,
        namespace
      }
    ];
    this.currentContext = contextName;
  }
  mergeConfig(config, preserveContext = false) {
    if (!preserveContext && config.currentContext) {
      this.currentContext = config.currentContext;
    }
    config.clusters.forEach((cluster) => {
      this.addCluster(cluster);
    });
    config.users.forEach((user) => {
      this.addUser(user);
    });
    config.contexts.forEach((ctx) => {
      this.addContext(ctx);
    });
  }
  addCluster(cluster) {
    if (!this.clusters) {
      this.clusters = [];
    }
    this.clusters.forEach((c, ix) => {
      if (c.name === cluster.name) {
        throw new Error(`Duplicate cluster: ${c.name}`);
      }
    });
    this.clusters.push(cluster);
  }
  addUser(user) {
    if (!this.users) {
      this.users = [];
    }
    this.users.forEach((c, ix) => {
      if (c.name === user.name) {
        throw new Error(`Duplicate user: ${c.name}`);
      }
    });
    this.users.push(user);
  }
  addContext(ctx) {
    if (!this.contexts) {
      this.contexts = [];
    }
    this.contexts.forEach((c, ix) => {
      if (c.name === ctx.name) {
        throw new Error(`Duplicate context: ${c.name}`);
      }
    });
    this.contexts.push(ctx);
  }
  loadFromDefault(opts, contextFromStartingConfig = false, platform = process.platform) {
    if (process.env.KUBECONFIG && process.env.KUBECONFIG.length > 0) {
      const files = process.env.KUBECONFIG.split(path4.delimiter).filter((filename) => filename);
      this.loadFromFile(files[0], opts);
      for (let i = 1; i < files.length; i++) {
        const kc = new _KubeConfig();
        kc.loadFromFile(files[i], opts);
        this.mergeConfig(kc, contextFromStartingConfig);
      }
      return;
    }
    const home = findHomeDir(platform);
    if (home) {
      const config = path4.join(home, ".kube", "config");
      if (fileExists(config)) {
        this.loadFromFile(config, opts);
        return;
      }
    }
    if (platform === "win32") {
      try {
        const envKubeconfigPathResult = child_process2.spawnSync("wsl.exe", [
          "bash",
          "-c",
          "printenv KUBECONFIG"
        ]);
        if (envKubeconfigPathResult.status === 0 && envKubeconfigPathResult.stdout.length > 0) {
          const result = child_process2.spawnSync("wsl.exe", [
            "cat",
            envKubeconfigPathResult.stdout.toString("utf8")
          ]);
          if (result.status === 0) {
            this.loadFromString(result.stdout.toString("utf8"), opts);
            return;
          }
        }
      } catch {
      }
      try {
        const configResult = child_process2.spawnSync("wsl.exe", ["cat", "~/.kube/config"]);
        if (configResult.status === 0) {
          this.loadFromString(configResult.stdout.toString("utf8"), opts);
          const result = child_process2.spawnSync("wsl.exe", ["wslpath", "-w", "~/.kube"]);
          if (result.status === 0) {
            this.makePathsAbsolute(result.stdout.toString("utf8"));
          }
          return;
        }
      } catch {
      }
    }
    if (fileExists(SERVICEACCOUNT_TOKEN_PATH)) {
      this.loadFromCluster();
      return;
    }
    this.loadFromClusterAndUser({ name: "cluster", server: "http://localhost:8080" }, { name: "user" });
  }
  makeApiClient(apiClientType) {
    const cluster = this.getCurrentCluster();
    if (!cluster) {
      throw new Error("No active cluster!");
    }
    const authConfig = {
      default: this
    };
    const baseServerConfig = new ServerConfiguration(cluster.server, {});
    const config = createConfiguration({
      baseServer: baseServerConfig,
      authMethods: authConfig
    });
    const apiClient = new apiClientType(config);
    return apiClient;
  }
  makePathsAbsolute(rootDirectory) {
    this.clusters.forEach((cluster) => {
      if (cluster.caFile) {
        cluster.caFile = makeAbsolutePath(rootDirectory, cluster.caFile);
      }
    });
    this.users.forEach((user) => {
      if (user.certFile) {
        user.certFile = makeAbsolutePath(rootDirectory, user.certFile);
      }
      if (user.keyFile) {
        user.keyFile = makeAbsolutePath(rootDirectory, user.keyFile);
      }
    });
  }
  exportConfig() {
    const configObj = {
      apiVersion: "v1",
      kind: "Config",
      clusters: this.clusters.map(exportCluster),
      users: this.users.map(exportUser),
      contexts: this.contexts.map(exportContext),
      preferences: {},
      "current-context": this.getCurrentContext()
    };
    return JSON.stringify(configObj);
  }
  getCurrentContextObject() {
    return this.getContextObject(this.currentContext);
  }
  createAgent(cluster, agentOptions) {
    var _a, _b;
    let agent;
    if (cluster && cluster.proxyUrl) {
      if (cluster.proxyUrl.startsWith("socks")) {
        agent = new import_socks_proxy_agent.SocksProxyAgent(cluster.proxyUrl, agentOptions);
      } else if (cluster.server.startsWith("https")) {
        const httpsProxyAgentOptions = agentOptions;
        httpsProxyAgentOptions.proxy = cluster.proxyUrl;
        agent = new HttpsProxyAgent(httpsProxyAgentOptions);
      } else if (cluster.server.startsWith("http")) {
        const httpProxyAgentOptions = agentOptions;
        httpProxyAgentOptions.proxy = cluster.proxyUrl;
        agent = new HttpProxyAgent(httpProxyAgentOptions);
      } else {
        throw new Error("Unsupported proxy type");
      }
    } else if (((_a = cluster === null || cluster === void 0 ? void 0 : cluster.server) === null || _a === void 0 ? void 0 : _a.startsWith("http:")) && cluster.skipTLSVerify) {
      agent = new http.Agent(agentOptions);
    } else if (((_b = cluster === null || cluster === void 0 ? void 0 : cluster.server) === null || _b === void 0 ? void 0 : _b.startsWith("http:")) && !cluster.skipTLSVerify) {
      throw new Error("HTTP protocol is not allowed when skipTLSVerify is not set or false");
    } else {
      agent = new https.Agent(agentOptions);
    }
    return agent;
  }
  applyHTTPSOptions(opts) {
    var _a;
    const cluster = this.getCurrentCluster();
    const user = this.getCurrentUser();
    if (!user) {
      return;
    }
    if (cluster != null && cluster.skipTLSVerify) {
      opts.rejectUnauthorized = false;
    }
    if (cluster != null && cluster.tlsServerName) {
      opts.servername = cluster.tlsServerName;
    }
    const ca = cluster != null ? bufferFromFileOrString(cluster.caFile, cluster.caData) : null;
    if (ca) {
      opts.ca = ca;
    }
    const cert = bufferFromFileOrString(user.certFile, user.certData);
    if (cert) {
      opts.cert = cert;
    }
    const key = bufferFromFileOrString(user.keyFile, user.keyData);
    if (key) {
      opts.key = key;
    }
    if (user.impersonateUser != null) {
      (_a = opts.headers) !== null && _a !== void 0 ? _a : opts.headers = {};
      opts.headers["Impersonate-User"] = user.impersonateUser;
    }
  }
  async applyAuthorizationHeader(opts) {
    const user = this.getCurrentUser();
    if (!user) {
      return;
    }
    let authenticator = this.authenticators.find((elt) => {
      return elt.isAuthProvider(user);
    });
    if (!authenticator) {
      authenticator = this.custom_authenticators.find((elt) => {
        return elt.isAuthProvider(user);
      });
    }
    if (!opts.headers) {
      opts.headers = {};
    }
    if (authenticator) {
      await authenticator.applyAuthentication(user, opts);
    }
    if (user.token) {
      opts.headers.Authorization = `Bearer ${user.token}`;
    }
  }
  async applyOptions(opts) {
    this.applyHTTPSOptions(opts);
    await this.applyAuthorizationHeader(opts);
  }
};
function makeAbsolutePath(root, file) {
  if (!root || path4.isAbsolute(file)) {
    return file;
  }
  return path4.join(root, file);
}
function bufferFromFileOrString(file, data) {
  if (file) {
    return fs7.readFileSync(file);
  }
  if (data) {
    return Buffer.from(data, "base64");
  }
  return null;
}
function dropDuplicatesAndNils(a) {
  return a.reduce((acceptedValues, currentValue) => {
    if (currentValue && !acceptedValues.includes(currentValue)) {
      return acceptedValues.concat(currentValue);
    } else {
      return acceptedValues;
    }
  }, []);
}
function findHomeDir(platform = process.platform) {
  if (platform !== "win32") {
    if (process.env.HOME) {
      try {
        fs7.accessSync(process.env.HOME);
        return process.env.HOME;
      } catch {
      }
    }
    return null;
  }
  const homeDrivePath = process.env.HOMEDRIVE && process.env.HOMEPATH ? path4.join(process.env.HOMEDRIVE, process.env.HOMEPATH) : "";
  const homePath = process.env.HOME || "";
  const userProfile = process.env.USERPROFILE || "";
  const favourHomeDrivePathList = dropDuplicatesAndNils([homePath, homeDrivePath, userProfile]);
  const favourUserProfileList = dropDuplicatesAndNils([homePath, userProfile, homeDrivePath]);
  for (const dir of favourHomeDrivePathList) {
    try {
      fs7.accessSync(path4.join(dir, ".kube", "config"));
      return dir;
    } catch {
    }
  }
  for (const dir of favourUserProfileList) {
    try {
      fs7.accessSync(dir, fs7.constants.W_OK);
      return dir;
    } catch {
    }
  }
  for (const dir of favourUserProfileList) {
    try {
      fs7.accessSync(dir);
      return dir;
    } catch {
    }
  }
  return favourUserProfileList[0] || null;
}
function findObject(list, name, key) {
  if (!list) {
    return null;
  }
  for (const obj of list) {
    if (obj.name === name) {
      if (obj[key]) {
        obj[key].name = name;
        return obj[key];
      }
      return obj;
    }
  }
  return null;
}

// src/kubernetes/endpoint.ts
var import_proxy_from_env = __toESM(require_proxy_from_env(), 1);
var base64 = (text) => Buffer.from(text).toString("base64");
function load2(title, folder, read3) {
  const config = new KubeConfig();
  try {
    const text = read3();
    config.loadFromString(text, { onInvalidEntry: "filter" });
    config.makePathsAbsolute(folder);
    const users = text.includes("tokenFile") && parse2(text, { logLevel: "error" }).users || [];
    const tokenFiles = new Map(users.map((each2) => [valueAt(each2, "name"), textAt(each2, "user", "tokenFile")]));
    return { config, folder, tokenFiles };
  } catch {
    throw new NoAccess(`${title} cannot be read`);
  }
}
function readToken(file) {
  try {
    return fs8.readFileSync(file, "utf8").trim();
  } catch {
    throw new NoAccess(`the token file ${file} cannot be read`);
  }
}
function execIn(user, folder) {
  const command2 = textAt(user.exec, "command");
  if (!command2) return void 0;
  const variables = user.exec.env ?? [];
  return {
    apiVersion: textAt(user.exec, "apiVersion") ?? "",
    command: /[\\/]/.test(command2) ? path5.resolve(folder, command2) : command2,
    args: valueAt(user.exec, "args") ?? [],
    env: Object.fromEntries(variables.map(({ name, value }) => [name, value]))
  };
}
function fromFiles(access, { cwd, env }) {
  const paths = access.files.map(
    (file) => path5.resolve(
      cwd,
      file.replace(/^~(?=[\\/]|$)/, () => env.HOME ?? os.homedir())
    )
  );
  const configs = paths.filter((file) => paths.length === 1 || fs8.existsSync(file)).map((file) => load2(`the kubeconfig ${file}`, path5.dirname(file), () => fs8.readFileSync(file, "utf8")));
  const { kubeconfig } = access;
  if (kubeconfig) configs.push(load2("kubeconfig_raw", cwd, () => kubeconfig));
  const contextName = access.config_context ?? configs.map(({ config }) => config.currentContext).find(Boolean);
  const context = configs.flatMap(({ config }) => config.contexts).find(({ name }) => name === contextName);
  const cluster = configs.flatMap(({ config }) => config.clusters).find(({ name }) => name === (access.config_context_cluster ?? context?.cluster));
  const users = configs.flatMap(
    ({ config, folder, tokenFiles }) => config.users.map((user) => {
      const tokenFile = tokenFiles.get(user.name);
      return { user, exec: execIn(user, folder), tokenFile: tokenFile && path5.resolve(folder, tokenFile) };
    })
  );
  return { cluster, ...users.find(({ user }) => user.name === (access.config_context_auth_info ?? context?.user)) };
}
function inCluster() {
  const config = new KubeConfig();
  config.loadFromCluster();
  return { cluster: config.clusters[0], user: config.users[0] };
}
var proxyFor = (server) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/.test(server) ? void 0 : (0, import_proxy_from_env.getProxyForUrl)(server) || void 0;
function clusterOf(access, base) {
  const { host, cluster_ca_certificate: ca } = access;
  const insecure = /^(true|1)$/i.test(access.insecure ?? "");
  const scheme = ca || access.client_certificate || insecure ? "https" : "http";
  const server = (host && !host.includes("://") ? `${scheme}://${host}` : host ?? base?.server)?.replace(/\/+$/, "");
  if (!server) throw new NoAccess("the provider names no cluster");
  return {
    ...base,
    name: "cluster",
    server,
    ...ca && { caData: base64(ca), caFile: void 0 },
    // The library allows plain HTTP, as to `kubectl proxy`, only under this flag.
    skipTLSVerify: insecure || server.startsWith("http:") || !ca && base?.skipTLSVerify === true,
    tlsServerName: access.tls_server_name ?? base?.tlsServerName,
    proxyUrl: access.proxy_url ?? base?.proxyUrl ?? proxyFor(server)
  };
}
async function userOf(access, { user, exec: filed, tokenFile }, context) {
  const exec = access.exec ?? filed;
  const fixedToken = access.token ?? (tokenFile ? readToken(tokenFile) : user?.token);
  const credential = exec && !fixedToken ? await logIn(exec, context) : {};
  const cert = access.client_certificate ?? credential.clientCertificateData;
  const key = access.client_key ?? credential.clientKeyData;
  return {
    ...user,
    name: "user",
    exec: void 0,
    token: fixedToken ?? credential.token,
    ...cert && key && { certData: base64(cert), keyData: base64(key), certFile: void 0, keyFile: void 0 },
    ...access.username && { username: access.username, password: access.password }
  };
}
async function endpointOf(access, context) {
  const unconfigured = access.files.length === 0 && !access.host;
  const target = (access.inCluster ?? unconfigured) && context.env.KUBERNETES_SERVICE_HOST ? inCluster() : fromFiles(access, context);
  const cluster = clusterOf(access, target.cluster);
  const config = new KubeConfig();
  config.loadFromClusterAndUser(cluster, await userOf(access, target, context));
  const options = {};
  await config.applyToHTTPSOptions(options);
  return { server: cluster.server, options: cluster.server.startsWith("http:") ? { agent: options.agent } : options };
}

// src/kubernetes/connection.ts
var TIMEOUT_MS2 = 32e3;
function retryAfterMs({ headers: headers2 }) {
  const header = headers2["retry-after"] ?? "";
  return (/^\d+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now()) || 0;
}
var warningsOf = ({ headers: headers2 }) => [...(headers2.warning ?? "").matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)].map(
  ([, text = ""]) => text.replace(/\\(.)/g, "$1")
);
function send(url, options, timeoutMs, body) {
  return new Promise((resolve, reject) => {
    const request = (String(url).startsWith("http:") ? http2 : https2).request(url, options, resolve);
    const timer = setTimeout(() => {
      reject(new ApiTimeout("it did not answer in time"));
      request.destroy();
    }, timeoutMs);
    request.on("error", reject).on("close", () => clearTimeout(timer)).end(body);
  });
}
async function answerTo(sent) {
  const response = await sent.catch((error) => {
    if (error instanceof TransientApiError) throw error;
    throw new TransientApiError(`the connection failed (${textAt(error, "code") ?? "no reason given"})`);
  });
  return {
    status: response.statusCode ?? 0,
    contentType: response.headers["content-type"],
    body: await buffer2(response).catch(() => Promise.reject(new TransientApiError("its answer was cut short"))),
    retryAfterMs: retryAfterMs(response),
    warnings: warningsOf(response)
  };
}
async function connect(access, context) {
  const { server, options } = await endpointOf(access, context);
  const optionsWith = (method, headers2) => ({
    ...options,
    method,
    // A socket that is kept goes on listening, and Node warns of more than ten listeners on one signal.
    signal: AbortSignal.any([context.signal]),
    headers: { ...options.headers, ...headers2, "user-agent": `tf-crd-apply/${VERSION}` }
  });
  if (options.agent) Object.assign(options.agent, { keepAlive: true });
  return {
    server,
    // A read closes its connection, so that reads reach every server of a control plane in turn.
    get: (path18, accept, timeoutMs = TIMEOUT_MS2) => answerTo(send(server + path18, optionsWith("GET", { accept, connection: "close" }), timeoutMs)),
    dryRun({ method, path: path18, query, contentType = "application/json", body }) {
      const url = new URL(server + path18);
      url.search = new URLSearchParams({ ...query, dryRun: "All" }).toString();
      const headers2 = { accept: "application/json", "content-type": contentType };
      return answerTo(send(url, optionsWith(method, headers2), TIMEOUT_MS2, JSON.stringify(body)));
    }
  };
}

// src/terraform/lock-file.ts
import fs9 from "node:fs";
import path6 from "node:path";
var LOCK_FILE = ".terraform.lock.hcl";
var BLOCK = /^provider "([^"]*\/([^"/]+))" \{\s*version\s*= "([^"]+)"[^}]*\}\s*/gm;
var COMMENT = /\/\*[\s\S]*?\*\/|(?<=^|\s)(?:#|\/\/).*/g;
function lockedProviders(root) {
  const file = path6.join(root, LOCK_FILE);
  const text = fs9.existsSync(file) ? fs9.readFileSync(file, "utf8").replace(/^\uFEFF/, "") : "";
  return [...text.replace(COMMENT, "").matchAll(BLOCK)].map(([block2, source = "", type2 = "", version = ""]) => ({
    source,
    type: type2,
    version,
    block: block2
  }));
}
function lockedMajorVersion(providers, type2) {
  const version = providers.find((provider) => provider.type === type2)?.version;
  return version === void 0 ? void 0 : Number.parseInt(version, 10);
}
var allowsChecksum = ({ block: block2 }, checksum) => !/\bhashes\b/.test(block2) || block2.includes(`"${checksum}"`);

// src/configuration/inline.ts
var LONGEST = 4e6;
var OutOfReach = class extends Error {
};
var literal2 = (value) => `jsondecode(${quoteHcl(JSON.stringify(value))})`;
function scopeOf(configuration, address) {
  const { modules, resource } = parseAddress(address);
  const block2 = configuration.block(address);
  return { modules, owner: block2 && resource && { block: block2, key: resource.key } };
}
var Inliner = class {
  #configuration;
  #instances;
  constructor(configuration, instances) {
    this.#configuration = configuration;
    this.#instances = groupBy(instances, ({ address }) => resourceOf(address));
  }
  /** One line that is valid in the root module, or undefined if the expression uses something out of its reach. */
  inline(expression, scope) {
    try {
      return this.#rewrite(expression, scope);
    } catch (error) {
      if (error instanceof OutOfReach) return void 0;
      throw error;
    }
  }
  #rewrite(expression, scope) {
    if (!expression) throw new OutOfReach();
    const edits = expression.references().flatMap((reference) => {
      const found = this.#resolve(reference, scope);
      return found ? [{ start: reference.start, end: reference.ends[found.names - 1] ?? 0, text: found.text }] : [];
    });
    const text = `(${expression.oneLine(edits)})`;
    if (text.length > LONGEST) throw new OutOfReach();
    return text;
  }
  /** Undefined leaves a reference as it is: the console knows it, or it is the variable of a `for`. */
  #resolve({ names }, scope) {
    const { modules } = scope;
    const [root, name] = names;
    const module = this.#configuration.modules.get(modulePrefix(modules.map((step) => ({ ...step, key: "" }))));
    if (!module) throw new OutOfReach();
    if (name === void 0) return void 0;
    const pair = (text) => ({ names: 2, text });
    if (root === "local") return pair(this.#rewrite(module.locals.get(name), { modules }));
    if (root === "path" && name === "module") return pair(quoteHcl(module.directory));
    if (root === "each" || root === "count") return pair(this.#repetition(name, scope));
    if (root === "var")
      return modules.length > 0 ? pair(this.#argument(name, module.blocks.get(`var.${name}`), modules)) : void 0;
    if (root === "module") return this.#output(names, module.prefix, modules);
    const length = root === "data" ? 3 : 2;
    const local = names.slice(0, length).join(".");
    const block2 = module.blocks.get(local);
    return block2 && { names: length, text: this.#resource(modulePrefix(modules) + local, block2) };
  }
  #repetition(name, { modules, owner }) {
    if (!owner?.key) throw new OutOfReach();
    if (name !== "value") return `(${owner.key.slice(1, -1)})`;
    return `({ for key, value in ${this.#rewrite(owner.block.attributes.get("for_each"), { modules })} : key => value }${owner.key})`;
  }
  #argument(name, declaration, modules) {
    const call = this.#configuration.block(modulePrefix(modules).slice(0, -1));
    const given = call?.attributes.get(name);
    if (!call || !given) return this.#rewrite(declaration?.attributes.get("default"), { modules });
    return this.#rewrite(given, {
      modules: modules.slice(0, -1),
      owner: { block: call, key: modules.at(-1)?.key ?? "" }
    });
  }
  #output([, name = "", output], prefix, modules) {
    const value = this.#configuration.modules.get(`${prefix}module.${name}.`)?.blocks.get(`output.${output}`)?.attributes.get("value");
    const text = this.inline(value, { modules: [...modules, { name, key: "" }] });
    if (text !== void 0) return { names: 3, text };
    if (modules.length === 0) return void 0;
    throw new OutOfReach();
  }
  #resource(address, { attributes }) {
    const instances = this.#instances.get(address) ?? [];
    const keyOf3 = (instance) => instance.address.slice(address.length + 1, -1);
    if (attributes.has("for_each"))
      return `({ ${instances.map((each2) => `${keyOf3(each2)} = ${literal2(each2.values)}`).join(", ")} })`;
    if (attributes.has("count"))
      return literal2(instances.toSorted((a, b) => Number(keyOf3(a)) - Number(keyOf3(b))).map(({ values }) => values));
    if (!instances[0]) throw new OutOfReach();
    return literal2(instances[0].values);
  }
};

// src/setup/evaluate.ts
function constantBlock({ attributes, blocks }) {
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, expression.constant()]),
    ...blocks.map((block2) => [block2.type, constantBlock(block2)])
  ];
  return entries.some(([, value]) => value === void 0) ? void 0 : Object.fromEntries(entries);
}
function blockText(inliner, { attributes, blocks }, scope) {
  const nested = (block2) => {
    if (block2.type !== "dynamic") return [block2.type, blockText(inliner, block2, scope)];
    const [name = ""] = block2.labels;
    const collection = inliner.inline(block2.attributes.get("for_each"), scope);
    const content = block2.blocks[0] && blockText(inliner, block2.blocks[0], scope);
    const iterator = block2.attributes.get("iterator")?.text ?? name;
    return [
      name,
      collection && content && `[for ${iterator} in [for key, value in ${collection} : { key = key, value = value }] : ${content}]`
    ];
  };
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, inliner.inline(expression, scope)]),
    ...blocks.map(nested)
  ];
  return entries.every(([, text]) => text) ? `{ ${entries.map(([name, text]) => `${name} = ${text}`).join(", ")} }` : void 0;
}
async function providerValues({ engine, root }, { block: block2, prefix }, names) {
  if (!block2) return {};
  const relevant = {
    ...block2,
    attributes: new Map([...block2.attributes].filter(([name]) => names.includes(name))),
    blocks: block2.blocks.filter(({ type: type2, labels }) => names.includes(labels[0] ?? type2))
  };
  const constant = constantBlock(relevant);
  if (constant) return constant;
  const text = blockText(await root.inliner(), relevant, { modules: parseAddress(prefix).modules });
  return text === void 0 ? void 0 : await engine.evaluate(text);
}
var typeFrom = (pair) => Array.isArray(pair) && pair.every((each2) => typeof each2 === "string") ? parseGvk(pair[0] ?? "", pair[1] ?? "") : void 0;
async function manifestTypes({ engine, root }, addresses) {
  const [configuration, inliner] = await Promise.all([root.configuration(), root.inliner()]);
  const parts = addresses.flatMap((address) => {
    const manifest = configuration.block(address)?.attributes.get("manifest");
    const scope = scopeOf(configuration, address);
    return ["apiVersion", "kind"].map((name) => {
      const field = manifest?.fields()?.get(name);
      const constant = field?.constant();
      if (constant !== void 0) return { constant, text: literal2(constant) };
      const text = inliner.inline(field ?? manifest, scope);
      return text === void 0 ? { constant: null, text: "null" } : { text: `try(${text}${field ? "" : `.${name}`}, null)` };
    });
  });
  const evaluated = parts.some(({ constant }) => constant === void 0) ? await engine.evaluate(`[${parts.map(({ text }) => text).join(", ")}]`) : void 0;
  const values = Array.isArray(evaluated) ? evaluated : parts.map(({ constant }) => constant);
  return addresses.map((_, index2) => typeFrom(values.slice(index2 * 2, index2 * 2 + 2)));
}
async function moduleInstances({ engine, root }, call) {
  const attributes = (await root.configuration()).block(call)?.attributes;
  const counted = attributes?.has("count");
  const text = (await root.inliner()).inline(attributes?.get(counted ? "count" : "for_each"), {
    modules: parseAddress(call).modules.slice(0, -1)
  });
  const keys = text && await engine.evaluate(counted ? `range(${text})` : `[for key, value in ${text} : key]`);
  return Array.isArray(keys) ? keys.map((key) => call + formatKey(key)) : [];
}

// src/setup/clusters.ts
async function providerFor({ root }, address) {
  const configuration = await root.configuration();
  const mayDiffer = !configuration.block(address) && (address.startsWith("module.") || root.mentions(/\balias"?\s*[=:]/));
  const stored = mayDiffer && providerById(configuration, metaOf(await root.resources(), address).provider.id);
  return stored || providerOf(configuration, address);
}
async function accessFor(parts, provider) {
  const { settings, host, root } = parts;
  if (settings.kubeconfig) return { files: [settings.kubeconfig] };
  const values = await providerValues(parts, provider, ACCESS_ARGUMENTS);
  if (!values) throw new NoAccess(`the block of ${provider.id} cannot be evaluated outside a plan`);
  return accessOf(
    { type: provider.type, majorVersion: lockedMajorVersion(root.providers, provider.type), values },
    host.env
  );
}
async function connectAs(parts, provider) {
  const { settings, host, recorder } = parts;
  const access = await accessFor(parts, provider);
  recorder.hide(
    [access.token, access.password, access.client_key, access.kubeconfig].filter((each2) => each2 !== void 0)
  );
  return connect(access, { cwd: settings.workingDirectory, env: host.env, signal: host.signal });
}
function clustersOf(parts) {
  const clients = /* @__PURE__ */ new Map();
  const clientFor = memoize(async (address) => {
    const provider = await providerFor(parts, address);
    const key = parts.settings.kubeconfig ?? provider.id;
    const client = clients.get(key) ?? new Client(() => connectAs(parts, provider), parts.host.signal);
    clients.set(key, client);
    return client;
  });
  return { clientFor };
}
async function askCluster({ clusters, recorder, host }, address, couldNot, ask) {
  try {
    return await ask(await clusters.clientFor(address));
  } catch (error) {
    if (host.signal.aborted) throw interrupted();
    if (!isApiError(error)) throw error;
    if (couldNot)
      recorder.warn(
        { message: `The run could not check ${couldNot}. The cluster was asked, and ${error.message}.` },
        couldNot
      );
    else recorder.debug(`The cluster of ${address} could not be asked: ${error.message}`);
    return void 0;
  }
}
async function serversOf(run, resources) {
  const all = [...resources.blocks.keys(), ...resources.orphans.keys()].map((address) => ({
    address,
    ...metaOf(resources, address).provider
  }));
  const users = uniqueBy(all.filter(talksToCluster), ({ id }) => id);
  if (users.length === uniqueBy(users, ({ type: type2 }) => type2).length) return /* @__PURE__ */ new Map();
  const servers = await Promise.all(
    users.map(({ address }) => askCluster(run, address, void 0, (client) => client.server()))
  );
  return new Map(users.flatMap(({ id }, index2) => servers[index2] ? [[id, servers[index2]]] : []));
}

// src/preview/crd.ts
var Crd = looseObject({
  metadata: looseObject({ name: string() }),
  spec: looseObject({
    group: string(),
    scope: string(),
    names: looseObject({ kind: string(), plural: string() }),
    versions: array(looseObject({ name: string(), served: optional(boolean(), true) }))
  })
});
var crdFrom = (value) => is(Crd, value) ? parse(Crd, value) : void 0;
var resourcesOf = ({ spec: { group, scope, names, versions } }) => versions.filter(({ served }) => served).map(({ name }) => ({
  group,
  version: name,
  kind: names.kind,
  plural: names.plural,
  namespaced: scope === "Namespaced"
}));

// src/preview/overlay.ts
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import http3 from "node:http";
import { buffer as buffer3 } from "node:stream/consumers";

// src/preview/overlay-api.ts
var CRD_RESOURCE = {
  group: "apiextensions.k8s.io",
  version: "v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  namespaced: false
};
var resourcesWith = (crds) => [CRD_RESOURCE, ...crds.flatMap(resourcesOf)];
function groupList(live, resources) {
  const groups = new Map(listAt(live, "groups").map((group) => [textAt(group, "name"), group]));
  for (const name of unique(resources.map(({ group }) => group)).filter(Boolean)) {
    const added = resources.filter(({ group }) => group === name).map((each2) => ({ groupVersion: apiVersionOf(each2), version: each2.version }));
    const versions = uniqueBy(
      [...listAt(groups.get(name), "versions"), ...added],
      (each2) => textAt(each2, "version") ?? ""
    );
    groups.set(name, { name, versions, preferredVersion: versions[0] });
  }
  return { kind: "APIGroupList", apiVersion: "v1", groups: [...groups.values()] };
}
function resourceList(live, groupVersion, own) {
  const added = own.map(({ plural: plural2, kind, namespaced }) => ({
    name: plural2,
    singularName: kind.toLowerCase(),
    kind,
    namespaced,
    verbs: ["get", "list"]
  }));
  const resources = uniqueBy([...listAt(live, "resources"), ...added], (each2) => textAt(each2, "name") ?? "");
  return { kind: "APIResourceList", apiVersion: "v1", groupVersion, resources };
}
function laidOver(crd, live) {
  const versions = uniqueBy(
    [...crd.spec.versions.filter(({ served }) => served), ...live?.spec.versions ?? []],
    ({ name }) => name
  );
  return {
    apiVersion: apiVersionOf(CRD_RESOURCE),
    kind: CRD_RESOURCE.kind,
    metadata: { name: crd.metadata.name },
    spec: { ...crd.spec, versions }
  };
}
function crdList(live, crds) {
  const items = new Map(listAt(live, "items").map((item) => [textAt(item, "metadata", "name"), item]));
  for (const crd of crds) items.set(crd.metadata.name, laidOver(crd, crdFrom(items.get(crd.metadata.name))));
  return {
    kind: "CustomResourceDefinitionList",
    apiVersion: apiVersionOf(CRD_RESOURCE),
    metadata: {},
    items: [...items.values()]
  };
}
var TEXT = { type: "string" };
var TEXTS = { type: "object", additionalProperties: TEXT };
var OWNER = {
  apiVersion: TEXT,
  kind: TEXT,
  name: TEXT,
  uid: TEXT,
  controller: { type: "boolean" },
  blockOwnerDeletion: { type: "boolean" }
};
var METADATA = {
  name: TEXT,
  generateName: TEXT,
  namespace: TEXT,
  labels: TEXTS,
  annotations: TEXTS,
  finalizers: { type: "array", items: TEXT },
  ownerReferences: { type: "array", items: { type: "object", properties: OWNER } },
  ...Object.fromEntries(["creationTimestamp", "resourceVersion", "uid"].map((name) => [name, TEXT]))
};
var WITHOUT_CLUSTER = {
  "/api": { kind: "APIVersions", versions: ["v1"] },
  "/openapi/v2": {
    swagger: "2.0",
    info: { title: "Kubernetes", version: "v1" },
    paths: {},
    definitions: { "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta": { type: "object", properties: METADATA } }
  }
};

// src/preview/overlay.ts
var JSON_TYPE = "application/json";
var ok = (value) => ({ status: 200, contentType: JSON_TYPE, body: JSON.stringify(value) });
var refusal = (status, reason, message) => ({
  ...ok({ kind: "Status", apiVersion: "v1", status: "Failure", reason, message, code: status }),
  status
});
var NOT_FOUND = refusal(404, "NotFound", "the server could not find the requested resource");
var liveJson = memoize((client) => memoize((path18) => client.get(path18)));
function viewOf(client, crds) {
  const resources = resourcesWith(crds);
  const live = (path18) => client && liveJson(client)(path18);
  const definitions = lazy(async () => ok(crdList(await live(CRDS), crds)));
  return async ({ method, path: path18, query, accept, body }) => {
    if (method === "PATCH" && new URLSearchParams(query).has("dryRun"))
      return { status: 200, contentType: JSON_TYPE, body };
    if (method !== "GET") return refusal(405, "MethodNotAllowed", "a preview only reads");
    if (path18 === "/apis") return ok(groupList(await live(path18), resources));
    if (path18 === CRDS) return definitions();
    const groupVersion = /^\/api\/(v1)$|^\/apis\/([^/]+\/[^/]+)$/.exec(path18)?.slice(1).join("");
    const own = resources.filter((resource) => apiVersionOf(resource) === groupVersion);
    if (groupVersion && (own.length > 0 || !client)) return ok(resourceList(await live(path18), groupVersion, own));
    if (!client) return path18 in WITHOUT_CLUSTER ? ok(WITHOUT_CLUSTER[path18]) : NOT_FOUND;
    return client.fetch(path18 + query, path18 === "/api" ? JSON_TYPE : accept);
  };
}
var Overlay = class _Overlay {
  secret = randomBytes(24).toString("hex");
  #views = [];
  #server = http3.createServer((request, response) => {
    void this.#answer(request).catch(
      (error) => refusal(502, "InternalError", `the preview asked the cluster, and ${messageOf(error)}`)
    ).then(
      ({ status, contentType, body }) => response.writeHead(status, contentType ? { "content-type": contentType } : {}).end(body)
    );
  });
  static async start() {
    const overlay = new _Overlay();
    await once(overlay.#server.listen(0, "127.0.0.1"), "listening");
    return overlay;
  }
  /** The URL at which a cluster has these CRDs. With no client, they are all that it has. */
  serve(client, crds) {
    return this.mount(viewOf(client, crds));
  }
  /** The URL at which `view` answers. */
  mount(view) {
    const index2 = this.#views.push(view) - 1;
    return `http://127.0.0.1:${this.#server.address().port}/${this.secret}/${index2}`;
  }
  close() {
    this.#server.close().closeAllConnections();
  }
  async #answer(request) {
    const { pathname, search } = new URL(request.url ?? "/", "http://overlay");
    const [, secret = "", index2, path18 = ""] = /^\/([0-9a-f]{48})\/(\d+)(\/.*)$/.exec(pathname) ?? [];
    const view = secret && timingSafeEqual(Buffer.from(secret), Buffer.from(this.secret)) && this.#views[Number(index2)];
    if (!view) return { status: 404, body: "" };
    const { method = "GET", headers: headers2 } = request;
    const { accept = JSON_TYPE, "content-type": contentType } = headers2;
    return view({ method, path: path18, query: search, accept, contentType, body: await buffer3(request) });
  }
};

// src/preview/rehearsal/no-cluster.ts
var ASSUMED_VERSION = { major: "1", minor: "34", gitVersion: "v1.34.0" };
var KINDS = {
  v1: "ConfigMap Endpoints Event LimitRange *Namespace *Node *PersistentVolume PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount",
  "admissionregistration.k8s.io/v1": "*MutatingWebhookConfiguration *ValidatingAdmissionPolicy *ValidatingAdmissionPolicyBinding *ValidatingWebhookConfiguration",
  "apiextensions.k8s.io/v1": "*CustomResourceDefinition",
  "apiregistration.k8s.io/v1": "*APIService",
  "apps/v1": "DaemonSet Deployment ReplicaSet StatefulSet",
  "autoscaling/v1": "HorizontalPodAutoscaler",
  "autoscaling/v2": "HorizontalPodAutoscaler",
  "batch/v1": "CronJob Job",
  "certificates.k8s.io/v1": "*CertificateSigningRequest",
  "coordination.k8s.io/v1": "Lease",
  "discovery.k8s.io/v1": "EndpointSlice",
  "flowcontrol.apiserver.k8s.io/v1": "*FlowSchema *PriorityLevelConfiguration",
  "networking.k8s.io/v1": "Ingress *IngressClass NetworkPolicy",
  "node.k8s.io/v1": "*RuntimeClass",
  "policy/v1": "PodDisruptionBudget",
  "rbac.authorization.k8s.io/v1": "*ClusterRole *ClusterRoleBinding Role RoleBinding",
  "resource.k8s.io/v1": "*DeviceClass ResourceClaim ResourceClaimTemplate",
  "scheduling.k8s.io/v1": "*PriorityClass",
  "storage.k8s.io/v1": "*CSIDriver *StorageClass *VolumeAttributesClass"
};
var pluralOf = (kind) => `${kind.toLowerCase().replace(/y$/, "ie").replace(/ss$/, "sse").replace(/s$/, "")}s`;
var BUILT_IN = Object.entries(KINDS).flatMap(
  ([apiVersion, kinds]) => kinds.split(" ").map((marked2) => {
    const { group, kind, version = "" } = parseGvk(apiVersion, marked2.replace("*", ""));
    return { group, version, kind, plural: pluralOf(kind), namespaced: kind === marked2 };
  })
);

// src/preview/rehearsal/objects.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function merged(base, patch2) {
  const entries = Object.entries({ ...isMap(base) ? base : {} });
  for (const [key, value] of Object.entries(patch2 ?? {}))
    entries.push([key, isMap(value) ? merged(valueAt(base, key), value) : value]);
  return Object.fromEntries([...new Map(entries)].filter(([, value]) => value !== null));
}
var OWNER2 = { name: "meta.helm.sh/release-name", namespace: "meta.helm.sh/release-namespace" };
var MANAGER = "app.kubernetes.io/managed-by";
var ownedBy = (object2, { name, namespace }) => merged(object2, {
  metadata: { labels: { [MANAGER]: "Helm" }, annotations: { [OWNER2.name]: name, [OWNER2.namespace]: namespace } }
});
function ownerOf(object2) {
  const [name, namespace] = [OWNER2.name, OWNER2.namespace].map((key) => valueAt(object2, "metadata", "annotations", key));
  const isMarked = valueAt(object2, "metadata", "labels", MANAGER) === "Helm";
  return isMarked && typeof name === "string" && typeof namespace === "string" ? { name, namespace } : void 0;
}
function withDataOnly(secret) {
  const { stringData, ...rest } = isMap(secret) ? secret : {};
  const entries = Object.entries(stringData ?? {}).filter(([, text]) => text !== null).map(([key, text]) => [key, Buffer.from(String(text)).toString("base64")]);
  return entries.length > 0 ? { ...rest, data: { ...rest.data, ...Object.fromEntries(entries) } } : rest;
}
function withoutNulls(value) {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each2]) => each2 === null ? [] : [[key, withoutNulls(each2)]])
  );
}
var asStored = (object2) => withoutNulls(valueAt(object2, "kind") === "Secret" ? withDataOnly(object2) : object2);
function differences(a, b, path18 = []) {
  if (isDeepStrictEqual3(a, b)) return [];
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length)
    return a.flatMap((item, index2) => differences(item, b[index2], [...path18, index2]));
  if (!isMap(a) || !isMap(b)) return [path18];
  return unique([...Object.keys(a), ...Object.keys(b)]).flatMap((key) => differences(a[key], b[key], [...path18, key]));
}
var QUANTITY = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(?:([KMGTPE])i|([numkMGTPE]))?$/;
var HOLDS_QUANTITIES = /^(limits|requests|hard|capacity|overhead|sizeLimit|divisor|target|default|defaultRequest|m(in|ax))$/;
function quantityOf(value) {
  const [, digits, binary2, decimal] = QUANTITY.exec(String(value)) ?? [];
  const factor = binary2 ? 1024 ** " KMGTPE".indexOf(binary2) : 1e3 ** ("num kMGTPE".indexOf(decimal ?? " ") - 3);
  return Number((Number(digits) * factor).toPrecision(12));
}
var isEmpty = (value) => !value || typeof value === "object" && Object.values(value).every((each2) => isMap(each2) && isEmpty(each2));
var inside = ({ live, old, next, quantities }, key) => ({
  live: valueAt(live, key),
  old: valueAt(old, key),
  next: valueAt(next, key),
  quantities: quantities || HOLDS_QUANTITIES.test(key)
});
var mapOf = (keys, read3) => Object.fromEntries(keys.map((key) => [key, read3(key)]).filter(([, value]) => value !== void 0));
function counterpart(list, live, index2, key) {
  const idOf = (item) => key === void 0 ? item : valueAt(item, key);
  const isSame = (item) => idOf(item) === idOf(live[index2]);
  return listAt(list).filter(isSame)[live.slice(0, index2).filter(isSame).length];
}
function declaredShare(place) {
  const { live, old, next, quantities } = place;
  if (live === void 0 || live === null) return isEmpty(old) && isDeepStrictEqual3(old, next) ? old : void 0;
  if (Array.isArray(live))
    return live.map((item, index2) => {
      const byName = (list) => valueAt(item, "name") === void 0 ? valueAt(list, index2) : counterpart(list, live, index2, "name");
      return declaredShare({ live: item, old: byName(old), next: byName(next), quantities });
    });
  if (!isMap(live))
    return (quantities ? [next, old].find((each2) => quantityOf(each2) === quantityOf(live)) : void 0) ?? live;
  if (!isMap(old) && !isMap(next)) return live;
  const keys = unique([next, old].flatMap((each2) => isMap(each2) ? Object.keys(each2) : []));
  return mapOf(keys, (key) => declaredShare(inside(place, key)));
}
var ORDER2 = "$setElementOrder/";
function beforeMerge({ live, old, next, quantities }, patch2, order) {
  const key = [...order, ...listAt(patch2)].flatMap((item) => isMap(item) ? Object.keys(item) : []).find((name) => name !== "$patch");
  return listAt(live).flatMap((item, index2, all) => {
    const [was, will, edit] = [old, next, patch2].map((list) => counterpart(list, all, index2, key));
    const place = { live: item, old: was, next: will, quantities };
    if (will === void 0) return was === void 0 ? [] : [declaredShare(place)];
    return [beforePatch(place, edit ?? {})];
  });
}
function beforePatch(place, patch2) {
  const { live, next } = place;
  if (!isMap(patch2) || !isMap(live) || !isMap(next)) return declaredShare(place);
  const keys = unique([
    ...Object.keys(next),
    ...Object.keys(patch2).filter((key) => !key.startsWith("$") || key in live)
  ]);
  return mapOf(keys, (key) => {
    const order = patch2[ORDER2 + key];
    if (Array.isArray(order)) return beforeMerge(inside(place, key), patch2[key], order);
    if (patch2[key] === null && valueAt(place.old, key) === void 0) return next[key];
    return key in patch2 ? beforePatch(inside(place, key), patch2[key]) : next[key];
  });
}
var beforeUpdate = (live, old, next, patch2) => beforePatch({ live, old, next }, patch2);

// src/preview/rehearsal/memory-cluster.ts
var newRecording = () => ({ exchanges: [], served: /* @__PURE__ */ new Map() });
var Resources2 = array(object({ name: string(), kind: string(), namespaced: boolean() }));
var API_PATH = /^(\/api\/v1|\/apis\/[^/]+\/[^/]+)(?:\/namespaces\/([^/]+)(?=\/))?(?:\/([^/]+)(?:\/([^/]+))?)?$/;
var ESTABLISHED = { conditions: ["NamesAccepted", "Established"].map((type2) => ({ type: type2, status: "True" })) };
var kindKey = ({ group, kind }) => `${group}/${kind}`;
var jsonOf = ({ status, body }) => status === 200 ? JSON.parse(body.toString()) : void 0;
function kindsOf2({ ref, body }) {
  const crd = isCrd(ref) ? crdFrom(body?.()) : void 0;
  return crd ? resourcesOf(crd) : [];
}
var isAmong = (ref, wanted) => sameKind(ref, wanted) && (!wanted.name || ref.name === wanted.name) && (!wanted.namespace || (ref.namespace ?? "default") === wanted.namespace);
var MemoryCluster = class {
  #client;
  #storage;
  #onSecret;
  #parts;
  /** Helm reads discovery again and again. */
  #discovery = memoize((path18) => this.#forward(path18));
  #turn;
  /** With no client, it is a cluster that has nothing yet. Each recording fills up as its release is applied. */
  constructor(client, storage, parts, onSecret) {
    this.#client = client;
    this.#storage = storage;
    this.#parts = parts;
    this.#onSecret = onSecret;
  }
  async answer(request) {
    const { method, path: path18, query } = request;
    const [, root, namespace, plural2, name] = API_PATH.exec(path18) ?? [];
    if (!root || !plural2) return method === "GET" ? this.#describe(path18, root) : NOT_FOUND;
    const release = /(?:^|,)name=([^,]+)/.exec(new URLSearchParams(query).get("labelSelector") ?? "")?.[1];
    const part = this.#parts.find(({ scene }) => scene.name === release && scene.namespace === namespace);
    if (part && plural2 === this.#storage) return this.#history(this.#begin(part), path18 + query);
    const turn = this.#turn;
    if (!turn) return NOT_FOUND;
    const resource = (await this.#resources(root)).find((each2) => each2.plural === plural2);
    if (!resource) return NOT_FOUND;
    const { group, version, kind } = resource;
    const ref = { group, version, kind, namespace, name: decodeURIComponent(name ?? "") };
    if (method === "GET") return this.#read(turn, ref, path18 + query);
    const isRecord2 = root === "/api/v1" && plural2 === this.#storage && storesRecord(request.body);
    return isRecord2 ? this.#store(turn, request) : this.#write(turn, ref, request);
  }
  async #forward(path18) {
    return this.#client ? this.#client.fetch(path18, JSON_TYPE) : NOT_FOUND;
  }
  /** The version and discovery. */
  async #describe(path18, root) {
    const added = [...this.#client ? [] : BUILT_IN, ...this.#turn?.added ?? []];
    if (path18 === "/version" && !this.#client) return ok(ASSUMED_VERSION);
    if (path18 === "/api") return ok({ kind: "APIVersions", versions: ["v1"] });
    const live = await this.#discovery(path18);
    if (path18 === "/apis") return ok(groupList(jsonOf(live), added));
    const apiVersion = root?.replace(/^\/apis?\//, "") ?? "";
    const own = added.filter((each2) => apiVersionOf(each2) === apiVersion);
    const reply = own.length > 0 ? ok(resourceList(jsonOf(live), apiVersion, own)) : live;
    if (root) for (const each2 of resourcesIn2(reply, apiVersion)) this.#turn?.recording.served.set(kindKey(each2), each2);
    return reply;
  }
  async #resources(root) {
    return resourcesIn2(await this.#describe(root, root), root.replace(/^\/apis?\//, ""));
  }
  #begin({ scene, recording }) {
    if (this.#turn?.scene === scene) return this.#turn;
    const held = [...scene.earlier()];
    recording.blind = !this.#client;
    this.#turn = { scene, recording, held, added: held.flatMap(kindsOf2) };
    return this.#turn;
  }
  async #history(turn, url) {
    const reply = turn.scene.hidesHistory ? NOT_FOUND : await this.#readLive(turn, url);
    const kind = this.#storage === "secrets" ? "SecretList" : "ConfigMapList";
    return reply.status === 404 ? ok({ apiVersion: "v1", kind, items: [] }) : reply;
  }
  async #readLive({ scene, recording }, url) {
    const reply = await this.#forward(url);
    if (reply.status !== 403 || !scene.installs) return reply;
    recording.blind = true;
    return NOT_FOUND;
  }
  /** One object as the release finds it, or the server's complaint. */
  async #find(turn, ref, url) {
    const reply = await this.#readLive(turn, url);
    const held = turn.held.filter((each2) => isAmong(each2.ref, ref));
    return { object: laidOver2(jsonOf(reply), held), reply: reply.status === 200 ? NOT_FOUND : reply };
  }
  async #read(turn, ref, url) {
    const { scene, recording } = turn;
    if (scene.onlyCrds) return refusal(403, "Forbidden", "only the crds/ folders are wanted");
    const early = !recording.record;
    if (!ref.name) {
      recording.exchanges.push({ method: "GET", ref, early });
      return this.#list(turn, ref, url);
    }
    const { object: object2, reply } = await this.#find(turn, ref, url);
    recording.exchanges.push({ method: "GET", ref, early, live: object2 });
    if (!object2) return reply;
    if (ref.kind === "Secret") this.#onSecret(object2);
    return ok(scene.adopts && early ? ownedBy(object2, scene) : object2);
  }
  async #list(turn, ref, url) {
    const reply = await this.#readLive(turn, url);
    if (reply.status !== 200 && reply.status !== 404) return reply;
    const type2 = { apiVersion: apiVersionOf(ref), kind: ref.kind };
    const live = listAt(jsonOf(reply), "items").map((item) => ({ ...type2, ...item }));
    const keyOf3 = ({ namespace, name }) => `${namespace}/${name}`;
    const items = new Map(live.map((item) => [keyOf3(refOfManifest(item)), item]));
    for (const each2 of turn.held.filter((held) => isAmong(held.ref, ref)))
      items.set(keyOf3(each2.ref), laidOver2(items.get(keyOf3(each2.ref)), [each2]));
    const found = [...items.values()].filter((item) => item !== void 0);
    if (ref.kind === "Secret") found.forEach(this.#onSecret);
    return ok({ ...type2, kind: `${ref.kind}List`, metadata: {}, items: found });
  }
  #store({ scene, recording }, { method, body, contentType }) {
    if (scene.onlyCrds) return refusal(403, "Forbidden", "only the crds/ folders are wanted");
    const record2 = sentRecord(body, this.#storage);
    recording.upgrades ||= record2?.info.status === "pending-upgrade";
    if (record2 && record2.version >= (recording.record?.version ?? 0)) recording.record = record2;
    return { status: method === "POST" ? 201 : 200, contentType, body };
  }
  async #write(turn, target, { method, path: path18, contentType, body }) {
    const { recording, scene } = turn;
    const sent = body.toString();
    const posted = method === "POST" ? JSON.parse(sent) : void 0;
    const ref = { ...target, name: target.name || (textAt(posted, "metadata", "name") ?? "") };
    const url = posted ? `${path18}/${encodeURIComponent(ref.name)}` : path18;
    const known2 = recording.exchanges.findLast((each2) => each2.ref.name === ref.name && isAmong(each2.ref, ref));
    const live = known2 || !ref.name ? known2?.live : (await this.#find(turn, ref, url)).object;
    recording.exchanges.push({ method, ref, contentType, sent, live, early: !recording.record });
    if (!posted) return live ? ok(live) : NOT_FOUND;
    if (live || scene.onlyCrds) return refusal(409, "AlreadyExists", `${ref.kind} "${ref.name}" already exists`);
    const made = { ref, body: () => posted };
    turn.held.push(made);
    turn.added.push(...kindsOf2(made));
    return { status: 201, contentType: JSON_TYPE, body };
  }
};
function resourcesIn2(reply, apiVersion) {
  const { group, version = "" } = parseGvk(apiVersion, "");
  return parse(fallback(Resources2, []), valueAt(jsonOf(reply), "resources")).filter(({ name }) => !name.includes("/")).map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }));
}
var laidOver2 = (live, earlier) => earlier.reduce(
  (object2, { ref, body }) => body && { ...merged(object2, asStored(body())), ...isCrd(ref) ? { status: ESTABLISHED } : {} },
  live
);

// src/preview/rehearsal/release.ts
var UNKNOWN2 = "known-after-apply";
var ORIGIN = ["chart", "repository", "version"];
var COPIED = [
  ...ORIGIN,
  ...["username", "password", "key_file", "cert_file", "ca_file"].map((name) => `repository_${name}`),
  "devel",
  "verify",
  "keyring",
  "pass_credentials",
  "create_namespace",
  "force_update",
  "replace",
  "reset_values",
  "reuse_values",
  "skip_crds",
  "take_ownership",
  "upgrade_install",
  "postrender"
];
var SETTERS = ["set", "set_list", "set_sensitive"];
var INERT = { wait: false, disable_webhooks: true, disable_openapi_validation: true };
var replaces = ({ actions }) => actions.length > 1;
var isGiven = (value) => Array.isArray(value) ? value.length > 0 : Boolean(value);
function setter(entry, unknown2) {
  const [name, value, type2] = ["name", "value", "type"].map((field) => valueAt(entry, field));
  const marks = valueAt(unknown2, "value");
  const known2 = Array.isArray(value) ? value.map((item, at2) => valueAt(marks, at2) ? UNKNOWN2 : item) : value;
  return { name, value: marks === true ? UNKNOWN2 : known2, ...type2 ? { type: type2 } : {} };
}
function settersOf(name, { after, unknown: unknown2 }) {
  const all = listAt(after, name).map((entry, at2) => setter(entry, valueAt(unknown2, name, at2)));
  const entries = all.filter((entry) => entry.name && (name !== "set_list" || Array.isArray(entry.value)));
  return { entries, whole: entries.length === all.length && valueAt(unknown2, name) !== true };
}
function documentsOf2({ after, before, unknown: unknown2 }) {
  if (valueAt(unknown2, "values") === true) return listAt(before, "values");
  return listAt(after, "values").map((text, at2) => valueAt(unknown2, "values", at2) ? valueAt(before, "values", at2) : text).filter((text) => typeof text === "string");
}
var sendsWriteOnly = (instance) => valueAt(instance.unknown, "set_wo_revision") === true || Number(instance.after?.set_wo_revision ?? 0) > Number(!replaces(instance) && instance.before?.set_wo_revision || 0);
function releaseOf(instance, writeOnly) {
  const { address, after, before, unknown: unknown2 } = instance;
  if (!after || [...ORIGIN, "postrender"].some((name2) => hasUnknown(valueAt(unknown2, name2)))) return void 0;
  const setters = SETTERS.map((name2) => [name2, settersOf(name2, instance)]);
  const [name = UNKNOWN2, namespace = UNKNOWN2] = [textAt(after, "name"), textAt(after, "namespace")];
  const given = [
    ...COPIED.map((each2) => [each2, after[each2]]),
    ...setters.map(([each2, { entries }]) => [each2, entries]),
    ["values", documentsOf2(instance)],
    ["set_wo", writeOnly],
    ["set_wo_revision", writeOnly?.length && 1]
  ];
  const body = { name, namespace, ...Object.fromEntries(given.filter(([, value]) => isGiven(value))), ...INERT };
  const lacksValues = !writeOnly || hasUnknown(valueAt(unknown2, "values")) || setters.some(([, { whole }]) => !whole);
  const isOpen = hasStandIns(body) || COPIED.some((each2) => hasUnknown(valueAt(unknown2, each2)));
  const stored = replaces(instance) ? void 0 : before && { ...before, values: ["# old"], set_wo_revision: void 0 };
  return {
    address,
    name,
    namespace,
    body,
    stored,
    runsHooks: !after.disable_webhooks,
    exact: !lacksValues && !isOpen,
    lacksValues
  };
}
var hasStandIns = (body) => JSON.stringify(body).includes(`"${UNKNOWN2}"`);
var withStandIn = ({ body, name, namespace }, standIn2) => ({
  ...JSON.parse(JSON.stringify(body, (_, value) => value === UNKNOWN2 ? standIn2 : value)),
  name,
  namespace
});

// src/preview/rehearsal/chart.ts
var keyOf2 = (ref) => `${kindKey(ref)}/${ref.namespace ?? ""}/${ref.name}`;
var refOf = ({ group, version, kind, namespace, name }) => ({
  group,
  version,
  kind,
  ...namespace ? { namespace } : {},
  name
});
var inChart = (path18) => path18?.replace(/^[^/]+\//, "");
var manifestObjects = ({ manifest }) => objectsIn(manifest).map((object2) => ({ ...object2, source: inChart(/^# Source: (.+)/m.exec(object2.text)?.[1]) }));
function placed(object2, { served }, release) {
  const namespaced = served.get(kindKey(object2))?.namespaced ?? true;
  return { ...object2, namespace: namespaced ? object2.namespace ?? release.namespace : void 0 };
}
var sentCrds = ({ exchanges }) => exchanges.filter(({ method, early, ref }) => method === "POST" && early && kindKey(ref) !== "/Namespace").map(({ ref, sent: text = "" }) => {
  const body = lazy(() => JSON.parse(text));
  const annotations = valueAt(body(), "metadata", "annotations") ?? {};
  return { ...refOf(ref), annotations, text, source: "crds/", body };
});
function declaredAt(ref, object2) {
  const body = asStored(object2.body());
  return { ...body, metadata: merged(body.metadata, { namespace: ref.namespace ?? null }) };
}
function writtenBy({ method, ref, sent = "", contentType = "", live }, release, [old, next]) {
  if (method === "POST") return live ? void 0 : { action: "create", after: JSON.parse(sent) };
  if (method === "DELETE") return live && { action: "delete", before: old ? declaredAt(ref, old) : live };
  if (!next) return void 0;
  const after = ownedBy(declaredAt(ref, next), release);
  const patch2 = method === "PATCH" ? JSON.parse(sent) : void 0;
  const stored = patch2 && ref.kind === "Secret" ? withDataOnly(patch2) : patch2;
  const before = beforeUpdate(live, old && declaredAt(ref, old), after, stored);
  if (differences(before, after).length === 0) return void 0;
  return { action: "update", before, after, ...patch2 ? { patch: { contentType, body: sent } } : {} };
}
function chartOf(release, recording, record2, held) {
  const place = (object2) => placed(object2, recording, release);
  const objects = manifestObjects(record2).map(place);
  const operation = recording.upgrades ? "upgrade" : "install";
  const hooks2 = record2.hooks.flatMap(
    ({ manifest, path: path18, events }) => objectsIn(manifest).map((object2) => {
      const runs = release.runsHooks && events.some((event) => event.endsWith(`-${operation}`));
      return place({ ...object2, source: inChart(path18), events, runs });
    })
  );
  const crds = sentCrds(recording);
  const byKey2 = (list) => new Map(list.map((object2) => [keyOf2(object2), object2]));
  const [before, after] = [byKey2(held.map(place)), byKey2([...crds, ...objects])];
  const exact = release.exact && !recording.blind;
  const changes = recording.exchanges.filter(({ method }) => method !== "GET").flatMap((exchange) => {
    const [old, next] = [before, after].map((each2) => each2.get(keyOf2(exchange.ref)));
    const written = writtenBy(exchange, release, [old, next]);
    return written ? [{ ...written, ref: refOf(exchange.ref), writer: "helm", exact, source: (next ?? old)?.source }] : [];
  });
  const { lacksValues } = release;
  return {
    objects: [...objects, ...hooks2.filter(({ runs }) => runs)],
    crds,
    hooks: hooks2,
    changes,
    staleCrds: [],
    exact,
    lacksValues
  };
}
function looksUp({ exchanges }, { objects, crds }) {
  const own = new Set([...objects, ...crds].map(keyOf2));
  return exchanges.some(({ method, early, ref }) => method === "GET" && early && !own.has(keyOf2(ref)));
}
function mayUse(record2, pattern) {
  const { templates, files, values } = record2.chart;
  const texts = [...templates, ...files.filter(({ name }) => !name.startsWith("crds/"))].map(
    ({ data }) => Buffer.from(data, "base64").toString()
  );
  return hasSubcharts(record2) || [...texts, JSON.stringify([values, record2.config])].some(
    (text) => text.split("{{").some((action, index2) => index2 > 0 && pattern.test(action.split("}}", 1).join()))
  );
}
var VARYING = /(?<![\w.$"-])(rand[A-Z]\w*|gen[A-Z]\w*|uuidv4|now|ago|shuffle|htpasswd|bcrypt|encryptAES|getHostByName|keys|values)\b/;
var mayVary = ({ body }, record2) => Boolean(body.postrender) || hasStandIns(body) || mayUse(record2, VARYING);
function markedAmong(objects, others) {
  const placeOf2 = (object2) => `${object2.source} ${kindKey(object2)}`;
  const byName = new Map(others.map((other) => [keyOf2(other), other]));
  const [own, byPlace] = [groupBy(objects, placeOf2), groupBy(others, placeOf2)];
  return objects.map((object2) => {
    const place = placeOf2(object2);
    const other = byName.get(keyOf2(object2)) ?? byPlace.get(place)?.[own.get(place)?.indexOf(object2) ?? 0];
    const unstable = other?.text === object2.text ? [] : differences(object2.body(), other?.body());
    return unstable.length > 0 ? { ...object2, unstable } : object2;
  });
}
function withUnstable(chart, second) {
  const objects = markedAmong(chart.objects, second.objects);
  const byKey2 = new Map(objects.map((object2) => [keyOf2(object2), object2.unstable]));
  const changes = chart.changes.map((change) => {
    const inData = ([field = "", ...rest]) => field === "stringData" && !change.after?.stringData ? ["data", ...rest] : [field, ...rest];
    const unstable = byKey2.get(keyOf2(change.ref))?.map((path18) => path18.length > 0 ? inData(path18) : path18);
    return unstable && change.after ? { ...change, unstable } : change;
  });
  return { ...chart, objects, changes, hooks: markedAmong(chart.hooks, second.hooks) };
}

// src/preview/rehearsal/crds-folder.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var KEYWORD = /^(type|format|title|description|default|example|enum|pattern|required|nullable|uniqueItems|multipleOf|externalDocs|(exclusiveM|m)(in|ax)imum|(min|max)(Length|Items|Properties)|properties|additionalProperties|items|(all|any|one)Of|not|x-kubernetes-(preserve-unknown-fields|embedded-resource|int-or-string|list-map-keys|list-type|map-type|validations))$/;
var LITERAL = /^(default|example|enum)$/;
var isLeftOut = (key, value) => value === null || !LITERAL.test(key) && key !== "additionalProperties" && [false, ""].includes(value) || key === "priority" && value === 0 || Array.isArray(value) && value.length === 0 && key !== "default";
function kept(value, level) {
  if (Array.isArray(value)) return value.map((item) => kept(item, level));
  if (!isMap(value)) return value;
  const entries = Object.entries(value).flatMap(([key, each2]) => {
    if (level === "names") return [[key, kept(each2 ?? {}, "keywords")]];
    if (isLeftOut(key, each2) || level === "keywords" && !KEYWORD.test(key)) return [];
    if (level && key === "properties") return Object.keys(each2 ?? {}).length > 0 ? [[key, kept(each2, "names")]] : [];
    if (level && LITERAL.test(key)) return [[key, each2]];
    const isSchema = /^(openAPIV3Schema|additionalProperties|items|(all|any|one)Of|not)$/.test(key);
    return [[key, kept(each2, isSchema ? "keywords" : void 0)]];
  });
  return Object.fromEntries(entries);
}
var essenceOf = (crd) => kept([
  valueAt(crd, "spec", "versions"),
  ...["shortNames", "categories"].map((name) => listAt(crd, "spec", "names", name))
]);
function crdChange(crd, live) {
  const { group, version, kind, name, source } = crd;
  const declared = crd.body();
  if (live && isDeepStrictEqual4(essenceOf(live), essenceOf(declared))) return [];
  const { status: _, ...after } = merged(declared, { metadata: { creationTimestamp: null, namespace: null } });
  const change = { ref: { group, version, kind, name }, writer: "server-side", exact: true, source, after };
  if (!live) return [{ ...change, action: "create" }];
  const versions = valueAt(live, "spec", "versions");
  const before = merged(beforeUpdate(live, after, after, void 0), { spec: { versions } });
  return [{ ...change, action: "update", before }];
}

// src/preview/stand-ins.ts
var USUAL_VERSIONS = ["v1", "v2", "v1beta1", "v1beta2", "v1alpha1", "v1alpha2"];
var STANDARD_KEYS = ["apiVersion", "kind", "metadata"];
var LIKELY_CLUSTER_SCOPED = /^(Cluster|Namespace$|CustomResourceDefinition$)|(Class|Configuration)$/;
function writtenUsage(configuration, address) {
  const fields = needsSchema(address) ? configuration.block(address)?.attributes.get("manifest")?.fields() : void 0;
  const [apiVersion, kind] = ["apiVersion", "kind"].map((name) => fields?.get(name)?.constant());
  if (!fields || typeof apiVersion !== "string" || typeof kind !== "string") return [];
  const keys = [...fields.keys()].filter((key) => /^\w+$/.test(key));
  return [
    { address, type: parseGvk(apiVersion, kind), keys, namespaced: fields.get("metadata")?.fields()?.has("namespace") }
  ];
}
function scopeLesson({ address, summary: summary2, detail }) {
  const [, apiVersion, kind, rule] = /type '\/?(\S*), Kind=(\w+)' (require|cannot have) a namespace/.exec(`${summary2} ${detail}`) ?? [];
  return address && apiVersion && kind ? [{ address, type: parseGvk(apiVersion, kind), keys: [], namespaced: rule !== "require" }] : [];
}
function standIn({ group, kind }, usages, known2) {
  const keys = unique(usages.flatMap((usage) => usage.keys)).filter((key) => !STANDARD_KEYS.includes(key));
  const open = (keys.length > 0 ? keys : ["spec"]).map((key) => [key, { "x-kubernetes-preserve-unknown-fields": true }]);
  const properties = {
    apiVersion: { type: "string" },
    kind: { type: "string" },
    metadata: { type: "object" },
    ...Object.fromEntries(open)
  };
  const versions = unique(usages.flatMap(({ type: type2 }) => type2.version ?? USUAL_VERSIONS));
  const plural2 = known2?.plural ?? `${kind.toLowerCase()}s`;
  const namespaced = known2?.namespaced ?? usages.findLast((usage) => usage.namespaced !== void 0)?.namespaced ?? !LIKELY_CLUSTER_SCOPED.test(kind);
  return {
    metadata: { name: `${plural2}.${group}` },
    spec: {
      group,
      scope: namespaced ? "Namespaced" : "Cluster",
      names: { kind, plural: plural2 },
      versions: versions.map((name) => ({
        name,
        served: true,
        schema: { openAPIV3Schema: { type: "object", properties } }
      }))
    }
  };
}

// src/preview/rehearsal/attempt.ts
var REFUSALS2 = [
  ["name", /cannot re-?use a name that is still in use/],
  ["owner", /exists and cannot be imported into the current release/],
  ["history", /another operation \(.*\) is in progress|has no deployed releases/]
];
var MISSING_KIND = /(?:namespace: "([^"]*)" from "[^"]*": )?no matches for kind "(\w+)" in version "([^"]+)"/g;
var NUMBER = "1";
var firstAttempt = (release) => ({ release, standIn: UNKNOWN2 });
var repeated = (attempt) => ({
  ...attempt,
  standIn: attempt.standIn === NUMBER ? "2" : `${UNKNOWN2}-2`
});
function refusalIn(message) {
  const cause = REFUSALS2.find(([, pattern]) => pattern.test(message))?.[0];
  return cause && { cause, message };
}
function standInsFor({ address }, message, brings) {
  const usages = [...message.matchAll(MISSING_KIND)].map(([, namespace, kind = "", apiVersion = ""]) => ({
    address,
    type: parseGvk(apiVersion, kind),
    keys: [],
    namespaced: namespace ? true : void 0
  })).filter(({ type: type2 }) => !isBuiltIn(type2) && !brings(type2));
  return [...groupBy(usages, ({ type: type2 }) => `${type2.group}/${type2.kind}`).values()].flatMap(
    (own) => own[0] ? [standIn(own[0].type, own, void 0)] : []
  );
}
function nextAttempt(attempt, message, setting) {
  const { release } = attempt;
  const refusal2 = refusalIn(message);
  if (refusal2) {
    if (setting.providerChanges && !release.stored) return attempt.alone ? void 0 : { ...attempt, alone: true };
    return attempt.refusal || refusal2.cause === "history" ? void 0 : { ...attempt, refusal: refusal2 };
  }
  const brings = ({ group, kind }) => !attempt.seesAll && setting.unordered.some((each2) => each2.group === group && each2.kind === kind);
  const standInCrds = attempt.standInCrds ? [] : standInsFor(release, message, brings);
  if (standInCrds.length > 0) return { ...attempt, seesAll: true, standInCrds };
  if (!attempt.seesAll && setting.unordered.length > 0) return { ...attempt, seesAll: true };
  return hasStandIns(release.body) && attempt.standIn !== NUMBER ? { ...attempt, standIn: NUMBER } : void 0;
}

// src/explain/redact.ts
var LEFT_OUT = "(left out)";
var QUOTED = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|\\".*?(?<!\\)\\")`;
var NOT_A_TYPE = '(?!"(?:string|integer|number|boolean|object|array|null)")';
var LABEL2 = "(?:Invalid|Unsupported|Duplicate) value: ";
var BODIES = [
  [/(Error parsing yaml document: .*)\n[\s\S]*/, "$1"],
  [/(Object '\w+' is missing) in '[\s\S]*'/, "$1"],
  [/(cannot unmarshal !!\w+) `[^`]*`/g, "$1"],
  [/(error when applying patch:|for: "[^"]*": error when patching)\n[\s\S]*\nfor: /, `$1 ${LEFT_OUT}
for: `],
  [/, error found in #\d+ byte of \.\.\.\|[\s\S]*\|\.\.\./, ""],
  // The helm provider puts a release's values right after the parser's complaint.
  [/(---> error [\w ]+(?:: yaml: line \d+)?)[\s\S]*/, `$1 ${LEFT_OUT}`],
  [new RegExp(String.raw`([Ff]ailed parsing key ${QUOTED} with value )[\s\S]*`), `$1${LEFT_OUT}`]
];
var DUMP = new RegExp(
  [
    // The engine's and the providers' own values.
    String.raw`\b(?:tftypes|cty)\.[A-Z]\w*`,
    // Go's %#v.
    String.raw`(?:\[\]|\bmap\[\w+\]){1,9}(?:interface \{\}|[\w.*]+)(?=\{)|&?\b[a-z]\w*\.\w+(?=\{)`,
    // JSON.
    String.raw`(?=\[?\{\s*"[^"\n]*"\s*:)|(?<=${LABEL2})(?=[[{])`,
    // Go's %v, and JSON inside a string: in these, quotes do not show where a text ends.
    String.raw`(?<unquoted>(?<![\w.])map(?=\[[^\]:]*:)|&(?=\{)|(?=\{\\+"))`
  ].join("|")
);
var VALUES = [
  new RegExp(String.raw`(${LABEL2})${NOT_A_TYPE}(?:${QUOTED}|[\w.+-]+(?=[:,\]]|$))`, "gm"),
  new RegExp(String.raw`(must be of type [\w,-]+: |: parsing |invalid duration |, got:? )${NOT_A_TYPE}${QUOTED}`, "g"),
  /(cannot unmarshal number )[-\d][\d.e+-]*/g,
  /(: was )(?!(?:null|absent|present|known|unknown),).*(?=, but now )/g,
  /(: was .*?, but now )(?!(?:null|absent|present|known|unknown)\b).*?(?=\.?$)/gm
];
function endOfQuoted(text, start) {
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[([{<]|[)\]}>]/gs;
  let depth = 0;
  let end = start;
  while (depth > 0 || /[([{<]/.test(text.charAt(end))) {
    tokens.lastIndex = end;
    const token = tokens.exec(text)?.[0];
    if (!token) return text.length;
    if (token.length === 1) depth += "([{<".includes(token) ? 1 : -1;
    end = tokens.lastIndex;
  }
  return end;
}
function endOfUnquoted(text, start) {
  const [open, close] = text[start] === "[" ? "[]" : "{}";
  let [depth, least, end] = [0, 1, text.length];
  for (let index2 = start; index2 < text.length; index2++) {
    if (text[index2] === open) depth++;
    else if (text[index2] === close && --depth < least) [least, end] = [depth, index2 + 1];
  }
  return end;
}
function withoutDumps(text) {
  const kept2 = [];
  let rest = text;
  for (let found = DUMP.exec(rest); found; found = DUMP.exec(rest)) {
    const endOf = found.groups?.unquoted === void 0 ? endOfQuoted : endOfUnquoted;
    kept2.push(rest.slice(0, found.index));
    rest = rest.slice(endOf(rest, found.index + found[0].length));
  }
  return [...kept2, rest].join(LEFT_OUT);
}
function withoutValues(text) {
  const short = BODIES.reduce((result, [pattern, rest]) => result.replace(pattern, rest), text);
  return withoutDumps(VALUES.reduce((result, pattern) => result.replace(pattern, `$1${LEFT_OUT}`), short));
}

// src/preview/rehearsal/scratch-root.ts
import fs10 from "node:fs";
var ROOT_FILE = /\.(tf|tofu|auto\.tfvars)(\.json)?$|^terraform\.tfvars(\.json)?$|\.tfstate(\.|$)|^crash\.log$/;
var asText = (_, value) => typeof value === "string" ? value.replace(/([$%])\{/g, "$1$1{") : value;
function scratchModule(source, type2, resources) {
  const local = source.split("/").at(-1) ?? "";
  const providers = [...new Set(resources.map(({ provider }) => JSON.stringify(provider)))];
  const aliasOf = ({ provider }) => `p${providers.indexOf(JSON.stringify(provider))}`;
  const blocks = resources.map((each2) => [
    each2.name,
    { ...each2.body, provider: `${local}.${aliasOf(each2)}`, depends_on: each2.after?.map((name) => `${type2}.${name}`) }
  ]);
  const imports = resources.filter(({ importId: importId2 }) => importId2).map((each2) => ({ to: `${type2}.${each2.name}`, id: each2.importId }));
  const root = {
    terraform: { required_providers: { [local]: { source } } },
    provider: { [local]: providers.map((text, index2) => ({ ...JSON.parse(text), alias: `p${index2}` })) },
    resource: { [type2]: Object.fromEntries(blocks) },
    import: imports.length > 0 ? imports : void 0
  };
  const stored = resources.filter((each2) => each2.stored).map((each2) => ({
    mode: "managed",
    type: type2,
    name: each2.name,
    provider: `provider["${source}"].${aliasOf(each2)}`,
    instances: [{ schema_version: each2.stored?.schemaVersion, attributes: each2.stored?.values }]
  }));
  return /* @__PURE__ */ new Map([
    ["main.tf.json", JSON.stringify(root, asText)],
    ["terraform.tfstate", JSON.stringify({ version: 4, serial: 1, lineage: "scratch", resources: stored })]
  ]);
}
function scratchFiles({ directory, env }, { source, block: block2 }, type2, resources) {
  const hidden = [...fs10.readdirSync(directory).filter((name) => ROOT_FILE.test(name)), ...stateBindings(directory, env)];
  return new Map([
    ...hidden.map((name) => [name, null]),
    [LOCK_FILE, block2],
    ...scratchModule(source, type2, resources)
  ]);
}

// src/preview/rehearsal/stage.ts
var LEADS_ELSEWHERE = /^(KUBE_|KUBERNETES_(SERVICE_|MASTER)|HELM_DRIVER)/;
var BURST_LIMIT = 1e4;
var inOneLine = ({ summary: summary2, detail }) => withoutValues([summary2, detail].filter(Boolean).join(": ")).replace(/\s*\n\s*/g, " ").trim();
async function perform({ engine, root, recorder }, helm2, parts, variables = {}) {
  const overlay = await Overlay.start();
  recorder.hide([overlay.secret]);
  try {
    const providerOf2 = memoize((site) => {
      const own = parts.filter((part) => part.site === site);
      const storage = site.storage ?? "secrets";
      const cluster = new MemoryCluster(site.client, storage, own, (secret) => recorder.hideSecretsIn(secret));
      const host = overlay.mount((request) => cluster.answer(request));
      return { ...site.settings, helm_driver: storage.slice(0, -1), burst_limit: BURST_LIMIT, kubernetes: { host } };
    });
    const nameOf2 = (part) => `r${parts.indexOf(part)}`;
    const resources = parts.map((part) => ({
      ...part,
      name: nameOf2(part),
      provider: providerOf2(part.site),
      after: part.after.map(nameOf2)
    }));
    const unset = Object.keys(root.env).filter((name) => LEADS_ELSEWHERE.test(name));
    const env = { ...Object.fromEntries(unset.map((name) => [name, void 0])), ...variables };
    const errors = await engine.applyScratch(scratchFiles(root, helm2, "helm_release", resources), env);
    for (const { record: record2 } of parts.map(({ recording }) => recording))
      recorder.hideSecretsIn([record2?.manifest, record2?.hooks.map(({ manifest }) => manifest)]);
    const general = errors.find(({ address }) => !address?.startsWith("helm_release."));
    return new Map(
      parts.flatMap((part) => {
        const error = errors.find(({ address }) => address === `helm_release.${nameOf2(part)}`) ?? general;
        return error ? [[part, inOneLine(error)]] : [];
      })
    );
  } finally {
    overlay.close();
  }
}

// src/preview/rehearsal/rehearsal.ts
var unrehearsed = (why, refusal2) => ({
  objects: [],
  crds: [],
  hooks: [],
  changes: [],
  staleCrds: [],
  exact: false,
  unrehearsed: why,
  refusal: refusal2
});
var deployedIn = ({ record: record2 }) => record2?.info.status === "deployed" ? record2 : void 0;
function anotherDay() {
  const dayIn = (timeZone) => (/* @__PURE__ */ new Date()).toLocaleDateString("en", { timeZone });
  return { TZ: ["Etc/GMT-14", "Etc/GMT+12"].find((zone) => dayIn(zone) !== dayIn()) };
}
function foreignObjects({ attempt: { release }, recording }, { objects }) {
  const own = new Set(objects.map(keyOf2));
  const foreign = recording.exchanges.filter(({ method, early, ref, live }) => {
    const owner = ownerOf(live);
    const isOwn = owner?.name === release.name && owner.namespace === release.namespace;
    return method === "GET" && early && live && own.has(keyOf2(ref)) && !isOwn;
  });
  return uniqueBy(foreign, ({ ref }) => keyOf2(ref)).map(({ ref }) => ref);
}
var Rehearsal = class {
  #run;
  #helm;
  #surroundings;
  #charts;
  #emptySite = memoize((site) => ({ ...site, client: void 0 }));
  /** `known` has the plan's other releases, where they have been rehearsed. */
  constructor(run, helm2, surroundings, known2) {
    this.#run = run;
    this.#helm = helm2;
    this.#surroundings = surroundings;
    this.#charts = new Map(known2);
  }
  /** The crds/ folders of some releases. Helm reads them only at an install, so it is given one to begin. */
  async crdsOf(subjects) {
    return this.#performWithProbes([], subjects);
  }
  /** `crds` are those that `crdsOf` has given. */
  async rehearse(subjects, crds) {
    const { clock } = this.#run;
    const startedAt = clock.now();
    const done = await this.#settle(subjects.map(firstAttempt));
    const varying = done.filter(
      ({ take: take2, record: record2, chart }) => mayVary(take2.attempt.release, record2) || looksUp(take2.recording, chart)
    );
    const seconds = this.#takesOf(varying.map(({ take: take2 }) => repeated(take2.attempt)));
    const probed = done.filter(({ take: take2, record: record2 }) => take2.recording.upgrades && (hasCrdsFolder(record2) || hasSubcharts(record2))).map(({ take: take2 }) => take2.attempt.release).filter(({ address, body }) => !crds.has(address) && !body.skip_crds);
    if (seconds.length > 0) await clock.sleep(startedAt + 1e3 - clock.now());
    const folders = new Map([...crds, ...await this.#performWithProbes(seconds, probed)]);
    const result = /* @__PURE__ */ new Map();
    for (const [address, chart] of this.#charts) result.set(address, { chart, lasting: false });
    for (const { take: take2, record: record2, chart } of done) {
      const { address } = take2.attempt.release;
      const second = seconds.find(({ attempt }) => attempt.release.address === address);
      const other = second && this.#chartOf(second);
      const lasting = chart.exact && !chart.refusal && !looksUp(take2.recording, chart) && !mayUse(record2, /\.APIVersions\b/);
      const marked2 = other ? withUnstable(chart, other) : chart;
      result.set(address, { chart: { ...marked2, crds: folders.get(address) ?? chart.crds }, lasting });
    }
    return result;
  }
  /** Tries each release until Helm has applied it, or nothing is left to try. */
  async #settle(first) {
    const done = [];
    for (let open = first; open.length > 0; ) {
      const takes = this.#takesOf(open);
      const errors = await perform(this.#run, this.#helm, takes);
      const next = open.filter((attempt) => !takes.some((take2) => take2.attempt === attempt));
      for (const take2 of takes) {
        const [record2, chart] = [deployedIn(take2.recording), this.#chartOf(take2)];
        if (!record2 || !chart) continue;
        done.push({ take: take2, record: record2, chart });
        this.#charts.set(take2.attempt.release.address, chart);
      }
      const failed = takes.filter(({ recording }) => !deployedIn(recording));
      const isStuck = failed.length === takes.length && errors.size === 0;
      for (const take2 of failed) {
        const error = errors.get(take2) ?? (isStuck ? "Helm stored no release" : void 0);
        const again = error ? this.#afterFailure(take2.attempt, error) : take2.attempt;
        if (again) next.push(again);
      }
      open = next;
    }
    return done;
  }
  #afterFailure(attempt, error) {
    const { address } = attempt.release;
    this.#run.recorder.debug(`Rehearsing ${address}: ${error}`);
    const next = nextAttempt(attempt, error, {
      unordered: this.#surroundings.unorderedKinds(address, this.#charts),
      providerChanges: this.#surroundings.providerChanges(address)
    });
    const refusal2 = attempt.refusal ?? refusalIn(error);
    if (!next) this.#charts.set(address, unrehearsed(error, refusal2 && { ...refusal2, objects: [] }));
    return next;
  }
  #chartOf = (take2) => deployedIn(take2.recording) ? this.#read(take2) : void 0;
  #read = memoize((take2) => {
    const { attempt, recording } = take2;
    const { release, refusal: refusal2, standInCrds } = attempt;
    if (!recording.record) return void 0;
    const chart = chartOf(release, recording, recording.record, release.held);
    const isGuess = standInCrds !== void 0 || looksUp(recording, chart) && this.#surroundings.followsUnseen(release.address, this.#charts);
    return {
      ...chart,
      ...isGuess ? { exact: false, changes: chart.changes.map((change) => ({ ...change, exact: false })) } : {},
      ...refusal2 ? { refusal: { ...refusal2, objects: foreignObjects(take2, chart) } } : {}
    };
  });
  /** The overlay knows a release by its name, so of two with one name the second waits for another call. */
  #takesOf(attempts) {
    const sites = attempts.map(({ release }) => release.site);
    const nameOf2 = ({ release }) => `${sites.indexOf(release.site)}/${release.namespace}/${release.name}`;
    const takes = uniqueBy(attempts, nameOf2).map((attempt) => this.#takeOf(attempt, () => takes));
    for (const take2 of takes)
      take2.after = takes.filter(
        ({ attempt }) => this.#surroundings.dependsOn(take2.attempt.release.address, attempt.release.address)
      );
    return takes;
  }
  #takeOf(attempt, all) {
    const { release, standIn: standIn2, seesAll, standInCrds = [], refusal: refusal2, alone } = attempt;
    const { address, name, namespace, site, stored, schemaVersion } = release;
    const earlier = () => {
      const charts = new Map(this.#charts);
      for (const take2 of all()) {
        const chart = this.#chartOf(take2);
        if (chart) charts.set(take2.attempt.release.address, chart);
      }
      const standIns = standInCrds.map((crd) => ({
        ...crd,
        apiVersion: apiVersionOf(CRD_RESOURCE),
        kind: CRD_RESOURCE.kind
      }));
      return [
        ...standIns.map((crd) => ({ ref: refOfManifest(crd), body: () => crd })),
        ...this.#surroundings.earlier(address, charts, seesAll),
        ...release.upgradedCrds
      ];
    };
    const hidesHistory = !stored && (!site.storage || refusal2?.cause === "name" || this.#surroundings.frees(address, release));
    return {
      attempt,
      site: alone ? this.#emptySite(site) : site,
      body: withStandIn(release, standIn2),
      stored: stored && { values: stored, schemaVersion },
      scene: { name, namespace, earlier, installs: !stored, hidesHistory, adopts: refusal2 !== void 0 },
      recording: newRecording(),
      after: []
    };
  }
  async #performWithProbes(takes, probed) {
    const probes = probed.map((release, index2) => {
      const scene = { name: `crds-of-release-${index2}`, namespace: release.namespace };
      return {
        site: release.site,
        body: { ...release.body, ...scene, postrender: void 0, upgrade_install: void 0 },
        scene: { ...scene, earlier: () => [], installs: true, hidesHistory: true, onlyCrds: true },
        recording: newRecording(),
        after: []
      };
    });
    if (takes.length + probes.length > 0) await perform(this.#run, this.#helm, [...takes, ...probes], anotherDay());
    return new Map(
      probed.flatMap(({ address }, index2) => {
        const recording = probes[index2]?.recording;
        return recording?.served.size ? [[address, sentCrds(recording)]] : [];
      })
    );
  }
};

// src/preview/rehearsal/settings.ts
var import_semver = __toESM(require_semver(), 1);
var FETCH_ARGUMENTS = [
  "registries",
  "registry_config_path",
  "repository_config_path",
  "repository_cache",
  "plugins_path"
];
async function fetchSettings(parts, provider) {
  const { block: block2 } = provider;
  const registryBlocks = block2?.blocks.filter(({ type: type2, labels }) => (labels[0] ?? type2) === "registry") ?? [];
  const [settings, ...registries] = await Promise.all([
    providerValues(parts, provider, FETCH_ARGUMENTS),
    ...registryBlocks.map(
      (each2) => providerValues(parts, { ...provider, block: block2 && { ...block2, blocks: [each2] } }, ["registry"])
    )
  ]);
  const registry = registries.flatMap((each2) => each2?.registry ?? []);
  return { ...settings, ...registry.length > 0 ? { registry } : {} };
}
var storageFor = async (parts, provider) => storageOf(textAt(await providerValues(parts, provider, ["helm_driver"]), "helm_driver") ?? parts.root.env.HELM_DRIVER);
async function argumentOf({ root }, address, name) {
  return (await root.configuration()).block(address)?.attributes.get(name);
}
async function inlined({ root }, address, expression) {
  return (await root.inliner()).inline(expression, scopeOf(await root.configuration(), address));
}
async function writeOnlyEntries(parts, address) {
  const expression = await argumentOf(parts, address, "set_wo");
  if (!expression) return [];
  const written = expression.items()?.map((item) => {
    const [name, value = UNKNOWN2, type2] = ["name", "value", "type"].map((key) => item.fields()?.get(key)?.constant());
    return { name, value, type: type2 };
  });
  if (written?.every(({ name }) => name)) return written;
  const text = await inlined(parts, address, expression);
  const names = text && await parts.engine.evaluate(`ephemeralasnull([for entry in ${text} : entry.name])`);
  return Array.isArray(names) && names.every(Boolean) ? names.map((name) => ({ name, value: UNKNOWN2 })) : void 0;
}
async function guessesVersion(parts, { address, after }) {
  const expression = await argumentOf(parts, address, "version");
  const isOld = (lockedMajorVersion(parts.root.providers, "helm") ?? 3) < 3;
  if (!isOld || !expression || expression.constant() !== void 0) return false;
  const text = await inlined(parts, address, expression);
  if (!text || !/jsondecode\(|\bmodule\./.test(text)) return false;
  const wanted = await parts.engine.evaluate(text);
  const range = String(wanted ?? "").replaceAll(",", " ");
  return wanted === void 0 || !import_semver.default.satisfies(String(after?.version), range, { includePrerelease: true });
}

// src/model/chart.ts
var KEEP = "helm.sh/resource-policy";
var isKept = ({ annotations }) => annotations[KEEP] === "keep";
var isHook = ({ annotations }) => "helm.sh/hook" in annotations;

// src/phases/blockers/blocker.ts
var hasCause = (...causes) => (blocker) => causes.some((cause) => cause === blocker.cause);
var gvkOf = (lack) => "type" in lack ? lack.type : void 0;
var awaitsKind = (blocker) => (blocker.cause === "kind" || blocker.cause === "stale") && blocker.type !== void 0;
function lackKey(lack) {
  const type2 = gvkOf(lack);
  const { fields, namespace, webhook, kind } = lack;
  return JSON.stringify([lack.cause, type2 && gvkKey(type2), fields, namespace, webhook, kind]);
}
var merged2 = (blockers) => [...groupBy(blockers, lackKey).values()].flatMap(
  (group) => group.slice(0, 1).map((first) => ({ ...first, addresses: group.flatMap(({ addresses }) => addresses) }))
);

// src/phases/analysis.ts
var hasPendingProviderConfig = ({ resources, changingProviders }, address) => changingProviders.has(metaOf(resources, address).provider.id);
function onSameCluster({ resources, servers }, ...addresses) {
  const [first, second] = addresses.map((address) => servers.get(metaOf(resources, address).provider.id));
  return first === void 0 || second === void 0 || first === second;
}
var believedChanges = (analysis) => analysis.changes.filter(({ address, action }) => action === "delete" || !hasPendingProviderConfig(analysis, address));
var altersValues = ({ action }) => ["create", "update", "replace", "delete"].includes(action);
function inBounds({ resources, targets }) {
  if (targets.length === 0) return () => true;
  const targeted = [...resources.blocks.keys()].filter(
    (block2) => targets.some((target) => covers(blockOf(target), block2))
  );
  const blocks = /* @__PURE__ */ new Set([...targeted, ...resources.graph.upstream(targeted)]);
  return (block2) => blocks.has(block2);
}
function deferredBlocks(facts, changingProviders) {
  const { resources } = facts;
  const deferred = /* @__PURE__ */ new Map();
  const defer = (block2) => {
    const deferral = deferred.get(block2) ?? { own: [], upstream: [] };
    deferred.set(block2, deferral);
    return deferral;
  };
  const blockers = merged2(facts.blockers);
  for (const blocker of blockers)
    for (const block2 of new Set(blocker.addresses.map(blockOf))) defer(block2).own.push(blocker);
  for (const blocker of blockers)
    for (const node2 of resources.graph.downstream(blocker.addresses.map(blockOf)))
      if (resources.blocks.has(node2) && !isData(node2)) defer(node2).upstream.push(blocker);
  for (const block2 of [...resources.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(metaOf(resources, block2).provider.id) && !isData(block2)) defer(block2);
  const bounded = inBounds(facts);
  return new Map([...deferred].filter(([block2]) => bounded(block2) || !resources.blocks.has(block2)));
}
function analysisOf(facts) {
  const { resources, changes, attempted } = facts;
  const pending = changes.filter((change) => altersValues(change) && !attempted.has(change.address));
  const affected = resources.graph.downstream(pending.map(({ address }) => blockOf(address)));
  const known2 = [
    ...resources.blocks.keys(),
    ...changes.map(({ address }) => address),
    ...facts.blockers.flatMap(({ addresses }) => addresses)
  ];
  const providers = known2.map((address) => metaOf(resources, address).provider.id);
  const changingProviders = new Set(providers.filter((id) => affected.has(id)));
  return { ...facts, changingProviders, deferred: deferredBlocks(facts, changingProviders) };
}
function unexplained({ blockers, resources, changingProviders }, applied) {
  const reconfigured = resources.graph.downstream([...applied].map(blockOf));
  const explained = (address) => {
    const { id } = metaOf(resources, address).provider;
    return changingProviders.has(id) || reconfigured.has(id);
  };
  return blockers.filter(({ cause, addresses }) => cause === "provider" && !addresses.some(explained));
}

// src/preview/rehearsal/surroundings.ts
var isPending = ({ actions }) => actions.some((action) => ["create", "update", "delete"].includes(action));
var deletesFirst = ({ actions }) => actions[0] === "delete";
var writtenByManifest = memoize(({ address, after }) => {
  const ref = isManifest(address) && objectOf(address, after);
  const text = textAt(after, "yaml_body");
  return ref ? [{ ref, body: lazy(() => text ? objectsIn(text)[0]?.body() : after?.manifest) }] : [];
});
var writtenByRelease = ({ changes, hooks: hooks2 }) => [
  ...changes.map(({ ref, after }) => ({ ref, body: after && (() => after) })),
  ...hooks2.filter((hook) => hook.runs && isCrd(hook)).map((hook) => ({ ref: hook, body: hook.body }))
];
var Surroundings = class {
  #pending;
  #installed;
  #layout;
  #upstream = memoize((node2) => this.#layout?.resources.graph.upstream([node2]) ?? /* @__PURE__ */ new Set());
  /** A plan with one change needs no `layout`. `installed` has the releases that the plan uninstalls. */
  constructor(pending, installed, layout) {
    this.#pending = pending;
    this.#installed = installed;
    this.#layout = layout;
  }
  dependsOn(address, other) {
    return this.#upstream(blockOf(address)).has(blockOf(other));
  }
  /** Deletes count as done first: if they can be, the run sees to that. */
  earlier(address, charts, seesAll = false) {
    const nearby = this.#nearby(address);
    const before = nearby.filter(
      (each2) => this.dependsOn(address, each2.address) || seesAll && this.#isUnordered(address, each2.address)
    );
    return [
      ...nearby.filter(deletesFirst).flatMap((each2) => this.#deletedBy(each2)),
      ...before.flatMap((each2) => this.#writtenBy(each2, charts))
    ];
  }
  /** Whether the plan first uninstalls a release of this name. */
  frees(address, { name, namespace }) {
    return this.#nearby(address).some(
      (each2) => isRelease(each2.address) && deletesFirst(each2) && each2.before?.name === name && each2.before.namespace === namespace
    );
  }
  unorderedKinds(address, charts) {
    return this.#nearby(address).filter((each2) => this.#isUnordered(address, each2.address)).flatMap((each2) => this.#writtenBy(each2, charts)).flatMap(({ ref, body }) => isCrd(ref) ? crdFrom(body?.()) ?? [] : []).flatMap(resourcesOf);
  }
  providerChanges(address) {
    const upstream = this.#layout && this.#upstream(metaOf(this.#layout.resources, address).provider.id);
    return this.#pending.some((each2) => upstream?.has(blockOf(each2.address)));
  }
  /** Whether something goes first whose objects a `lookup` cannot be shown, such as a typed resource or a script. */
  followsUnseen(address, charts) {
    return this.#pending.some(
      (each2) => this.dependsOn(address, each2.address) && !(isManifest(each2.address) ? writtenByManifest(each2).length > 0 : charts.get(each2.address)?.exact)
    );
  }
  #isUnordered(address, other) {
    return other !== address && !this.dependsOn(address, other) && !this.dependsOn(other, address);
  }
  #nearby(address) {
    const layout = this.#layout;
    return this.#pending.filter((each2) => !layout || onSameCluster(layout, address, each2.address));
  }
  #writtenBy(instance, charts) {
    const chart = charts.get(instance.address);
    return chart ? writtenByRelease(chart) : writtenByManifest(instance);
  }
  #deletedBy({ address, before }) {
    const ref = before?.apply_only === true ? void 0 : objectOf(address, before);
    if (ref) return [{ ref }];
    const { objects = [] } = this.#installed.get(address) ?? {};
    return objects.filter((object2) => !isKept(object2)).map((object2) => ({ ref: { ...object2, namespace: object2.namespace ?? textAt(before, "namespace") } }));
  }
};

// src/preview/charts.ts
var NOT_KNOWN_YET = "its chart or its version is not known until apply";
var installedIn = (record2) => ({
  objects: manifestObjects(record2),
  hasCrdsFolder: hasCrdsFolder(record2),
  hasSubcharts: hasSubcharts(record2),
  files: new Map([...record2.chart.templates, ...record2.chart.files].map(({ name, data }) => [name, data])),
  defaults: record2.chart.values
});
var planKey = ({ address, actions, after, before, unknown: unknown2 }) => JSON.stringify([address, actions, after, before?.metadata, unknown2]);
var ChartReader = class {
  #parts;
  /** `phase` is the number of phases that had been applied at the time. */
  #rehearsed = /* @__PURE__ */ new Map();
  /** A plan keeps its answers, also once it has been applied. */
  #answers = /* @__PURE__ */ new WeakMap();
  #records = /* @__PURE__ */ new Map();
  #providers = /* @__PURE__ */ new Map();
  #storage = memoize((provider) => storageFor(this.#parts, provider));
  constructor(parts) {
    this.#parts = parts;
  }
  async planned(values, addresses) {
    const { recorder } = this.#parts;
    const phase = recorder.phases.length;
    const answers = this.#answers.get(values) ?? /* @__PURE__ */ new Map();
    this.#answers.set(values, answers);
    const releases = [...values.planned.values()].filter(({ address, after }) => isRelease(address) && after);
    for (const instance of releases.filter(({ address }) => !answers.has(address))) {
      const known2 = this.#rehearsed.get(planKey(instance));
      if (known2 && (known2.lasting || known2.phase === phase)) answers.set(instance.address, known2.chart);
    }
    const fresh = releases.filter(({ address }) => addresses.includes(address) && !answers.has(address));
    const results = fresh.length > 0 ? await this.#rehearse(values, fresh, answers) : void 0;
    for (const instance of fresh) {
      const result = results?.get(instance.address);
      if (!result) continue;
      this.#rehearsed.set(planKey(instance), { ...result, phase });
      answers.set(instance.address, result.chart);
      this.#tell(instance.address, result.chart);
    }
    return new Map([...answers].filter(([address]) => addresses.includes(address)));
  }
  async installed(values, addresses) {
    const found = await Promise.all(addresses.map((address) => this.#record(values, address)));
    return new Map(addresses.flatMap((address, index2) => found[index2] ? [[address, found[index2]]] : []));
  }
  #record({ planned, stored }, address) {
    const instance = planned.get(address);
    const adopted = instance?.after?.upgrade_install ? instance.after : void 0;
    const values = instance?.before ?? stored.get(address)?.values ?? adopted;
    const [name, namespace = "default"] = [textAt(values, "name"), textAt(values, "namespace")];
    if (!name) return void 0;
    const which = instance && (!instance.after || replaces(instance)) ? "last" : "deployed";
    const read3 = async () => {
      const { recorder } = this.#parts;
      const storage = await this.#storage(await this.#providerOf(address));
      const couldNot = values === adopted ? void 0 : "what a release holds now";
      const record2 = storage && await askCluster(
        this.#parts,
        address,
        couldNot,
        (client) => readRelease(client, storage, { name, namespace }, which)
      );
      if (!record2) return void 0;
      recorder.hideSecretsIn(record2.manifest);
      const declared = JSON.stringify(values);
      const sent = values?.set_wo_revision ? leavesOf2(record2.config).map(({ text }) => text) : [];
      recorder.hide(sent.filter((text) => !declared.includes(text)));
      return installedIn(record2);
    };
    const key = JSON.stringify([address, name, namespace, which, valueAt(values, "metadata")]);
    if (!this.#records.has(key)) this.#records.set(key, read3());
    return this.#records.get(key);
  }
  /** The same value for all the releases of one provider configuration. */
  async #providerOf(address) {
    const provider = providerOf(await this.#parts.root.configuration(), address);
    if (!this.#providers.has(provider.id)) this.#providers.set(provider.id, provider);
    return this.#providers.get(provider.id) ?? provider;
  }
  async #siteOf(provider, address) {
    const [client, storage, settings] = await Promise.all([
      askCluster(this.#parts, address, void 0, async (each2) => await each2.get("/version") ? each2 : void 0),
      this.#storage(provider),
      fetchSettings(this.#parts, provider)
    ]);
    return { client, storage, settings };
  }
  /** The release as it is rehearsed, or why it cannot be. */
  async #subjectOf(values, instance, site) {
    const { address } = instance;
    const writeOnly = sendsWriteOnly(instance) ? await writeOnlyEntries(this.#parts, address) : [];
    this.#parts.recorder.hide(writeOnly?.map(({ value }) => String(value)).filter((text) => text !== UNKNOWN2) ?? []);
    const release = releaseOf(instance, writeOnly);
    if (!release || await guessesVersion(this.#parts, instance)) return NOT_KNOWN_YET;
    if (release.stored && !site.storage) return "Helm keeps its records outside the cluster";
    if (release.stored && !site.client) return "its cluster could not be asked";
    const held = (await this.#record(values, address))?.objects ?? [];
    return { ...release, site, held, upgradedCrds: [], schemaVersion: values.stored.get(address)?.schemaVersion };
  }
  async #surroundingsOf(values) {
    const pending = [...values.planned.values()].filter(isPending);
    const installed = await this.installed(values, addressesOf(pending.filter(deletesFirst)).filter(isRelease));
    const resources = pending.length > 1 ? await this.#parts.root.resources() : void 0;
    const layout = resources && { resources, servers: await serversOf(this.#parts, resources) };
    return new Surroundings(pending, installed, layout);
  }
  async #rehearse(values, instances, known2) {
    const { root, host } = this.#parts;
    const failed = (why) => ({ chart: unrehearsed(why), lasting: false });
    const results = /* @__PURE__ */ new Map();
    const sites = /* @__PURE__ */ new Map();
    const subjects = [];
    for (const instance of instances) {
      const provider = await this.#providerOf(instance.address);
      const site = sites.get(provider) ?? await this.#siteOf(provider, instance.address);
      sites.set(provider, site);
      const subject = await this.#subjectOf(values, instance, site);
      if (typeof subject === "string") results.set(instance.address, failed(subject));
      else subjects.push(subject);
    }
    const helm2 = root.providers.find(({ type: type2 }) => type2 === "helm");
    if (!helm2 || subjects.length === 0) return results;
    const rehearsal = new Rehearsal(this.#parts, helm2, await this.#surroundingsOf(values), known2);
    try {
      return new Map([...results, ...await this.#withCrds(values, rehearsal, subjects)]);
    } catch (error) {
      if (host.signal.aborted) throw interrupted();
      return new Map([...results, ...subjects.map(({ address }) => [address, failed(messageOf(error))])]);
    }
  }
  /** The CRDs of `upgrade-crds` go before their release, whose templates may need them. */
  async #withCrds(values, rehearsal, subjects) {
    const { upgradeCrds } = this.#parts.settings;
    const listed2 = subjects.filter(
      ({ address, body }) => !body.skip_crds && upgradeCrds.some((scope) => covers(scope, address))
    );
    const folders = await rehearsal.crdsOf(listed2);
    const upgrades = /* @__PURE__ */ new Map();
    const taken = /* @__PURE__ */ new Set();
    for (const subject of listed2) {
      const crds = folders.get(subject.address)?.filter(({ name }) => !taken.has(name)) ?? [];
      const changes = await this.#outdated(values, subject, crds);
      for (const { name } of crds) taken.add(name);
      upgrades.set(subject.address, changes);
      subject.upgradedCrds = changes.map(({ ref, after }) => ({ ref, body: () => after }));
    }
    const rehearsed2 = await rehearsal.rehearse(subjects, folders);
    const results = /* @__PURE__ */ new Map();
    for (const subject of subjects) {
      const { chart, lasting } = rehearsed2.get(subject.address) ?? {};
      if (!chart) continue;
      const upgraded = chart.unrehearsed ? [] : upgrades.get(subject.address);
      const stale = upgraded ? [] : await this.#outdated(values, subject, chart.crds);
      results.set(subject.address, {
        chart: {
          ...chart,
          changes: [...upgraded ?? [], ...chart.changes],
          staleCrds: stale.map(({ ref }) => ref.name)
        },
        lasting: Boolean(lasting) && !upgraded?.length
      });
    }
    return results;
  }
  /** What would bring the CRDs of a crds/ folder up to date. One that a manifest or a release declares is left to it. */
  async #outdated({ planned, stored }, subject, crds) {
    const declared = [
      ...[...planned.values()].map(({ address, after }) => objectOf(address, after)),
      ...[...stored.values()].map(
        ({ address, values }) => planned.has(address) ? void 0 : objectOf(address, values)
      )
    ].flatMap((object2) => object2 && isCrd(object2) ? [object2.name] : []);
    const own = crds.filter((crd) => isCrd(crd) && !declared.includes(crd.name));
    const isUpgrade = subject.stored !== void 0 || subject.body.upgrade_install && subject.held.length > 0;
    const compare2 = async (client, crd) => {
      const live = await client.get(`${CRDS}/${encodeURIComponent(crd.name)}`);
      return ownerOf(live) || !(live || isUpgrade) ? [] : crdChange(crd, live);
    };
    const changes = subject.site.client && await askCluster(
      this.#parts,
      subject.address,
      "whether the CRDs of a chart are up to date",
      (client) => Promise.all(own.map((crd) => compare2(client, crd)))
    );
    return changes?.flat() ?? [];
  }
  #tell(address, { hooks: hooks2, staleCrds, exact, unrehearsed: why, refusal: refusal2 }) {
    const { recorder } = this.#parts;
    const running = hooks2.filter(({ runs }) => runs);
    recorder.hooks.set(
      address,
      running.map(({ group, version, kind, namespace, name, events }) => ({
        ref: { group, version, kind, namespace, name },
        events: [...events]
      }))
    );
    if (staleCrds.length > 0) {
      const message2 = `Helm never upgrades a chart's crds/ folder, so ${address} will run against CRDs that are older than its chart, or missing: ${staleCrds.join(", ")}. To bring them up to date first, add ${address} to upgrade-crds.`;
      recorder.warn({ message: message2 }, `stale CRDs of ${address}`);
    }
    const message = `${address} could not be rehearsed, so its objects are not shown: ${why}`;
    if (!why) recorder.debug(`Rehearsed ${address}${exact ? "" : ", with some things stood in for"}`);
    else if (why === NOT_KNOWN_YET) recorder.note(message);
    else if (!refusal2) recorder.warn({ message }, `rehearsal of ${address}`);
  }
};

// src/setup/prepare.ts
import fs19 from "node:fs";
import path15 from "node:path";

// src/configuration/variables.ts
import fs11 from "node:fs";
import path7 from "node:path";
var MARKED = /(sensitive|ephemeral)"?\s*[=:]\s*true/;
function valuesIn(parse4, name, text) {
  const json2 = name.endsWith(".json");
  const [block2] = parse4({ name, text: json2 ? `{"locals": ${text}}` : `locals {
${text}
}
` });
  const heredoc = (raw) => raw.replace(/^<<.*\r?\n|\r?\n.*$/g, "");
  return new Map([...block2?.attributes ?? []].map(([key, value]) => [key, value.constant() ?? heredoc(value.text)]));
}
async function secretVariables(rootFiles, { directory, pairs: pairs2, files, env }) {
  const declaring = rootFiles.filter(({ text }) => MARKED.test(text));
  if (declaring.length === 0) return [];
  const parse4 = await loadParser();
  const blocks = declaring.flatMap(parse4).filter(({ type: type2, text }) => type2 === "variable" && MARKED.test(text));
  const names = blocks.map(({ labels }) => labels[0] ?? "");
  const automatic = fs11.readdirSync(directory).filter((name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name));
  const assigned = [...automatic, ...files].map((name) => path7.resolve(directory, name)).filter((file) => fs11.statSync(file, { throwIfNoEntry: false })?.isFile()).map((file) => valuesIn(parse4, file, new TextDecoder().decode(fs11.readFileSync(file))));
  const written = [
    ...secretsOfPairs(pairs2, (name) => names.includes(name)),
    ...names.flatMap((name) => env[`TF_VAR_${name}`] ?? [])
  ];
  const values = [
    ...blocks.map(({ attributes }) => attributes.get("default")?.constant()),
    ...assigned.flatMap((file) => names.map((name) => file.get(name))),
    // On a command line, a list or a map is written in HCL.
    ...written.flatMap((text) => [text, /^\s*[[{]/.test(text) && valuesIn(parse4, "value", `x = ${text}`).get("x")])
  ];
  return leavesOf2(values).map(({ text }) => text);
}

// src/phases/blockers/triage.ts
var NO_KIND = /no matches for kind|cannot select exact GV|not found in OpenAPI index|isn't valid for cluster/;
var NO_ACCESS = new RegExp(
  [
    "no client config|invalid (?:provider )?configuration: |cluster unreachable|RESTMapper client|construct REST client",
    "dial tcp|connection (?:refused|reset)|no such host|i/o timeout|handshake timeout|x509|unable to load root certificates",
    "provider kustomization: kubeconfig_(?:path|raw): ",
    "unauthorized|forbidden|asked for the client to provide credentials|getting credentials|(?:^|: )(?:unknown|EOF)$"
  ].join("|"),
  "im"
);
var BAD_MANIFEST = "Manifest configuration incompatible with resource schema";
var UNKNOWN_FIELD = "Attribute not found in schema";
var WRONG_TYPE = "has the wrong type";
var FIELD_PATH = /\s*(?:\.\.\.at|at|Unable to find schema type for) attribute:?\nobject\.?(.*)$/;
var STORED_RELEASE = /current release manifest contains removed|objects (?:from current release manifest|for delete)[\s\S]*no matches for kind/;
var RULES = [
  { cause: "conversion", pattern: /conversion webhook for (\S+, Kind=\w+) failed/ },
  { cause: "webhook", pattern: /failed calling webhook \\?"([^"\\]+)/ },
  { cause: "stale", pattern: new RegExp(`UpgradeResourceState[^]*(?:${NO_KIND.source})`), stage: "plan" },
  { cause: "stale", pattern: /for read of resource[\s\S]*isn't valid for cluster/, stage: "plan" },
  { cause: "kind", pattern: NO_KIND },
  // The kustomization provider waits for a kind or a namespace itself, and then names it.
  { cause: "kind", pattern: /timed out waiting for: "\S*, Kind=\w+"/ },
  { cause: "namespace", pattern: /timed out waiting for: "_\/Namespace\/_\/([^"]+)"/ },
  { cause: "field", pattern: new RegExp(BAD_MANIFEST), stage: "plan" },
  {
    cause: "keys",
    pattern: /^Invalid (?:(?:for_each|count|enabled|import id) argument|provider instance key)[\s\S]*(?:cannot be determined|won't be known) until (?:the )?apply/,
    stage: "plan"
  },
  // A manifest that is decoded from text is unknown as a whole while any part of the text is.
  {
    cause: "keys",
    pattern: /GroupVersion\w+ \w+ manifest.*\nunmarshaling unknown values is not supported/,
    stage: "plan"
  },
  { cause: "namespace", pattern: /namespaces \\?"([^"\\]+)\\?" not found/ },
  {
    cause: "token",
    pattern: /(?<!401 )Unauthorized|asked for the client to provide credentials|token (?:has |is )?expired/,
    stage: "apply",
    clusterOnly: true
  },
  { cause: "provider", pattern: NO_ACCESS, stage: "plan" }
];
var FINAL = [
  // They may quote any text: a policy has said no, a check of the user's or the chart's failed, or a script has run.
  /denied (the )?request|execution error at \(|^\S+ provisioner error/m,
  /^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for|^Plugin did not respond/m,
  // They read like a missing kind or field, or like refused access, and no wait mends them.
  /" is invalid: /,
  STORED_RELEASE,
  new RegExp(`^${BAD_MANIFEST}[^]* ${WRONG_TYPE}`)
];
var isSchemaError = ({ summary: summary2, detail }) => summary2 === BAD_MANIFEST || FIELD_PATH.test(detail);
function describeField({ summary: summary2, detail }) {
  const path18 = FIELD_PATH.exec(detail)?.[1];
  if (path18 === void 0 || detail.startsWith("Error (see above)")) return [];
  if (summary2 === UNKNOWN_FIELD) return [`${path18}: ${UNKNOWN_FIELD}`];
  const types2 = /^Required type (\w+).*, but got (\w+)/.exec(detail);
  return [`${path18} ${WRONG_TYPE}: ${types2 ? `${types2[1]} is required, not ${types2[2]}` : summary2}`];
}
function foldSchemaErrors(diagnostics) {
  const groups = groupBy(diagnostics, (each2) => isSchemaError(each2) && each2.address || each2);
  return [...groups.values()].flatMap((group) => {
    const error = group.find(({ severity }) => severity === "error");
    const fields = unique(group.flatMap(describeField));
    return error && fields.length > 0 ? [{ ...error, summary: BAD_MANIFEST, detail: fields.join("\n") }] : group;
  });
}
function typesIn(text) {
  const plain = [...text.matchAll(/no matches for kind \\?"([^"]*?)\\?" in (group|version) \\?"([^"]*?)\\?"/g)].map(
    ([, kind = "", what, name = ""]) => what === "group" ? { group: name, kind } : parseGvk(name, kind)
  );
  const others = [
    ...text.matchAll(
      /resource \[([^\]]*)\/([^\]/]*)\] isn't valid|(?:from OpenAPI \(|waiting for: ")\/?(\S*), Kind=([^)"]*)/g
    )
  ].map(
    ([, apiVersion, kind, otherVersion = "", otherKind = ""]) => parseGvk(apiVersion ?? otherVersion, kind ?? otherKind)
  );
  return uniqueBy([...plain, ...others], gvkKey);
}
function lacksOf(cause, subject, types2, fields) {
  const each2 = types2.length > 0 ? types2 : [void 0];
  if (cause === "kind" || cause === "stale") return each2.map((type2) => ({ cause, type: type2 }));
  if (cause === "field") return each2.map((type2) => ({ cause, type: type2, fields }));
  if (cause === "namespace") return [{ cause, namespace: subject }];
  if (cause === "webhook") return [{ cause, webhook: subject }];
  return [cause === "conversion" ? { cause, kind: subject } : { cause }];
}
function applies({ pattern, stage, clusterOnly }, diagnostic, now) {
  if (clusterOnly && !/^(kubernetes|kubectl|helm)_/.test(typeOf(diagnostic.address ?? ""))) return false;
  return (stage ?? now) === now && pattern.test(diagnosticText(diagnostic));
}
function blockersOf(group, stage) {
  const errors = group.filter(({ severity }) => severity === "error");
  if (errors.some((error) => FINAL.some((pattern) => pattern.test(diagnosticText(error))))) return [];
  for (const rule of RULES) {
    const diagnostic = errors.find((error) => applies(rule, error, stage));
    if (!diagnostic) continue;
    const text = diagnosticText(diagnostic);
    const fields = [...text.matchAll(new RegExp(`^(.+): ${UNKNOWN_FIELD}$`, "gm"))].map(([, path18 = ""]) => path18);
    const lacks = lacksOf(rule.cause, rule.pattern.exec(text)?.[1] ?? "", typesIn(text), fields);
    return lacks.map((lack) => ({ ...lack, addresses: diagnostic.address ? [diagnostic.address] : [], diagnostic }));
  }
  return [];
}
function triage(diagnostics, stage) {
  const groups = groupBy(
    foldSchemaErrors(diagnostics),
    (each2) => each2.address ?? `${each2.location?.file}:${each2.location?.line}${diagnosticText(each2)}`
  );
  const sorted = [...groups.values()].map((group) => ({ group, blockers: blockersOf(group, stage) }));
  return {
    blockers: sorted.flatMap(({ blockers }) => blockers),
    incurable: sorted.flatMap(
      ({ group, blockers }) => blockers.length > 0 ? [] : group.filter(({ severity }) => severity === "error")
    )
  };
}

// src/documents/diagnostics.ts
var DECODE_EACH = `  resource "kubernetes_manifest" "objects" {
    for_each = {
      for object in provider::kubernetes::manifest_decode_multi(<the whole text>) :
      "\${object.kind}/\${try(object.metadata.namespace, "")}/\${object.metadata.name}" => object
    }
    manifest = each.value
  }
The function needs Terraform 1.8 or OpenTofu 1.7, and the kubernetes provider 2.28, named in required_providers.`;
var SEVERAL_DOCUMENTS = `yamldecode reads one document, and this text has several. Give each its own kubernetes_manifest:
${DECODE_EACH}`;
var EMPTY_PIECE = `The YAML is empty, or holds only comments. If it is a piece of a text that was split at "---", use a splitter that skips such pieces:
${DECODE_EACH}`;
var EMPTY_MANIFEST = `The manifest has no apiVersion, kind or metadata. It may come from a YAML document that is empty, or holds only comments. If so, use a splitter that skips those:
${DECODE_EACH}`;
var EMPTY_FIRST_DOCUMENT = `kubectl_manifest reads only the first document of yaml_body, and that one is empty, or holds only comments. Use a splitter that skips such documents:
  data "kubectl_file_documents" "objects" {
    content = <the whole text>
  }
  resource "kubectl_manifest" "objects" {
    for_each  = data.kubectl_file_documents.objects.manifests
    yaml_body = each.value
  }`;

// src/explain/advice/subject.ts
function attributesOf({ address, values }) {
  const planned = values?.planned.get(address);
  return planned?.after ?? planned?.before ?? values?.stored.get(address)?.values;
}
var command = (...words) => `  ${words.map(shellWord).join(" ")}`;
var importBlock = (address, id) => indented([`import {
  to = ${address}
  id = ${quoteHcl(id)}
}`]);
function orderAfterInstalls({ address, applied = [] }) {
  const installs = applied.filter(
    (change) => ["create", "update", "replace"].includes(change.action) && change.address !== address && (isManifest(change.address) || /^(helm_release|kustomization_resource)$/.test(typeOf(change.address)))
  );
  if (installs.length === 0) return [];
  return [
    `This run also applied ${inline(unique(addressesOf(installs)))}. If ${address || "the resource"} needs something from there first, add that to its depends_on.`
  ];
}

// src/explain/advice/helm.ts
function releaseOf2(subject) {
  const attributes = attributesOf(subject);
  return { name: textAt(attributes, "name") ?? "NAME", namespace: textAt(attributes, "namespace") ?? "NAMESPACE" };
}
function helm(verb, subject) {
  const { name, namespace } = releaseOf2(subject);
  return command("helm", verb, name, "--namespace", namespace);
}
var UNINSTALL = "remove the release, with the objects that it made";
var failedFirstInstall = (subject) => {
  const { address, stored } = subject;
  if (stored?.has(address) || attributesOf(subject)?.upgrade_install === true) return [];
  const missing = stored ? "State does not hold it, so" : "If state does not hold it, as with helm provider 3.1,";
  return [
    `The first install of ${address} left a failed release in the cluster. ${missing} the next run fails with "cannot re-use a name".`,
    `Once the cause is mended, set upgrade_install = true on it. Or ${UNINSTALL}:`,
    helm("uninstall", subject)
  ];
};
function adviceForInterrupted(unfinished, context = {}) {
  const { stored } = context;
  const isFirst = (change) => stored ? creates(change) && !stored.has(change.address) : change.action === "create";
  return unfinished.filter((change) => isRelease(change.address) && isFirst(change)).flatMap(({ address }) => [
    `If the first install of ${address} had begun, Helm may hold a release that state does not, and the next run fails with "cannot re-use a name".`,
    `Then set upgrade_install = true on it. Or, as you must if its status is pending-install, ${UNINSTALL}:`,
    helm("uninstall", { ...context, address, text: "" })
  ]);
}
var nameInUse = (subject) => {
  const { name, namespace } = releaseOf2(subject);
  return [
    `The cluster has a release of this name, and state does not hold it as ${subject.address}. A first install that failed or was cancelled leaves one. Look at it:`,
    helm("status", subject),
    "If it belongs to something else, choose another name. To take it over, set upgrade_install = true, or add this to the root module:",
    importBlock(subject.address, `${namespace}/${name}`)
  ];
};
var leftPending = (subject) => [
  "Helm has the release as pending: another job is at work on it, or one was killed. Look at its last revision:",
  helm("history", subject),
  "If no job is at work, running again does not free it. Go back to the revision before:",
  helm("rollback", subject),
  `If there is none before, ${UNINSTALL}:`,
  helm("uninstall", subject)
];
var NOT_OWNED = /(\w+) "([^"]+)" in namespace "([^"]*)" exists and cannot be imported into the current release/;
var notOwned = (subject) => {
  const [, kind = "", name = "", namespace] = NOT_OWNED.exec(subject.text) ?? [];
  const wanted = (key) => new RegExp(`release-${key}":? must (?:be set to|equal) "([^"]+)"`).exec(subject.text)?.[1];
  const release = releaseOf2(subject);
  const owner = /release-name(?:space)?" must equal "[^"]*": current value is "([^"]+)"/.exec(subject.text);
  const kubectl = (verb, ...pairs2) => command(
    "kubectl",
    verb,
    "--overwrite",
    kind.toLowerCase(),
    name,
    ...namespace ? ["--namespace", namespace] : [],
    ...pairs2
  );
  return [
    owner ? `Another release holds the ${kind} ${name}. Turn it off in one of the two charts. The release that drops it deletes it, unless it has the annotation helm.sh/resource-policy: keep there.` : `The ${kind} ${name} is in the cluster, and no release holds it.`,
    ...kind === "CustomResourceDefinition" ? ["Do not delete it: that deletes every object of its kind."] : [],
    "To hand it to this release, set take_ownership = true (helm provider 3.1). Or run these, for each object that Helm names in turn:",
    kubectl("label", "app.kubernetes.io/managed-by=Helm"),
    kubectl(
      "annotate",
      `meta.helm.sh/release-name=${wanted("name") ?? release.name}`,
      `meta.helm.sh/release-namespace=${wanted("namespace") ?? release.namespace}`
    )
  ];
};
var retiredInRelease = (subject) => [
  `Helm's stored release, its record of the last revision, holds ${inline(typesIn(subject.text).map(describeType)) || "an API version"}, which the cluster no longer serves. Neither waiting nor a change to the chart cures that.`,
  "If a CRD defines it, serve that version again until this change is applied. Or rewrite the record with the mapkubeapis plugin, which needs a --mapfile for custom kinds:",
  helm("mapkubeapis", subject)
];
var CRD_AND_OBJECT = "One possible cause: the chart holds both the CRD and an object of it among its templates, and Helm checks every kind before it creates anything. If so, move the CRD to the crds/ folder or to a release of its own, or turn the object off for the first install.";
var NAMES_AN_API = /\w\.\w+\/v\d|\bCRDs?\b|CustomResourceDefinition|\bkind\b|\bAPI(?:Version)?s?\b/i;
var chartRefuses = (subject) => NAMES_AN_API.test(subject.text.replace(/execution error at \(.*?\)/g, "")) ? orderAfterInstalls(subject) : [];
var timedOut = ({ held = [] }) => held.length === 0 ? [] : [
  `The release timed out in an early phase, while these were held back: ${inline(addressesOf(held), 10)}.`,
  "If it needs one of them to become ready, add that to its depends_on. If it needs one that in turn needs its CRDs, set wait = false."
];

// src/explain/advice/kubernetes.ts
function importId(address, object2) {
  const { kind, name, namespace } = object2;
  if (hasBody(address)) return [apiVersionOf(object2), kind, name, namespace].filter(Boolean).join("//");
  if (!needsSchema(address)) return [namespace, name].filter(Boolean).join("/");
  return `apiVersion=${apiVersionOf(object2)},kind=${kind},${namespace ? `namespace=${namespace},` : ""}name=${name}`;
}
function namedIn({ address, text }) {
  const [, namespace, name = "NAME"] = /"(?:([^"/]*)\/)?([^"]+)" already exists/.exec(text) ?? [];
  const unnamed = needsSchema(address) ? void 0 : "NAMESPACE_IF_ANY";
  return { group: "", version: "API_VERSION", kind: "KIND", namespace: namespace ?? unnamed, name };
}
var alreadyExists = (subject) => [
  "The object is in the cluster, and state does not hold it: an operator, a chart or a person made it. If it is to be managed here, add this to the root module:",
  importBlock(
    subject.address,
    importId(subject.address, objectOf(subject.address, attributesOf(subject)) ?? namedIn(subject))
  )
];
function untaint(subject) {
  const { address, values, stored, binary: binary2 = "terraform" } = subject;
  if (stored && !stored.has(address)) return [];
  const planned = values?.planned.get(address);
  const state = planned && !planned.before ? `${address} is now tainted, so` : `If ${address} was being created, it is now tainted, and`;
  const object2 = manifestObject(address, attributesOf(subject));
  const loss = !object2 || isCrd(object2) ? " Replacing a CRD deletes every object of its kind." : "";
  return [`${state} the next run replaces it.${loss} To keep it:`, command(binary2, "untaint", address)];
}
var COMPUTED_FIELDS = ["metadata.labels", "metadata.annotations"];
var inconsistentResult = (subject) => {
  const fields = unique(
    [...subject.text.matchAll(/unexpected new value: \.object\.(\S+): /g)].map(([, path18 = ""]) => path18)
  );
  if (!needsSchema(subject.address) || fields.length === 0) return untaint(subject);
  const set2 = attributesOf(subject)?.computed_fields;
  const computed = unique([...Array.isArray(set2) ? set2.map(String) : COMPUTED_FIELDS, ...fields]);
  return [
    `The API server dropped or rewrote ${inline(fields)}. Write what the server stores, or remove that from the manifest. Or set:`,
    `  computed_fields = [${computed.map(quoteHcl).join(", ")}]`,
    ...untaint(subject)
  ];
};
var undeclaredField = (subject) => [
  "The kind's schema does not have that field. Check its spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder.",
  ...orderAfterInstalls(subject)
];
var denied = (subject) => [
  "An admission policy refused the object, so nothing is retried. Change the object or the policy.",
  ...orderAfterInstalls(subject)
];
function removedOperators({ applied = [], values }) {
  const runsPods = (address) => /^(helm_release|kubernetes_deployment(_v1)?)$/.test(typeOf(address)) || manifestObject(address, attributesOf({ address, values }))?.kind === "Deployment";
  return addressesOf(applied.filter(({ action }) => action === "delete")).filter(runsPods);
}
var silentWebhook = (subject) => {
  const webhook = /failed calling webhook \\?"([^"\\]+)/.exec(subject.text)?.[1] ?? "";
  const service = /service \\?"([^"\\]+)\\?" not found/.exec(subject.text)?.[1];
  const removed = removedOperators(subject);
  if (!service && removed.length === 0)
    return [
      "The webhook did not answer. Check its pods, its Service and its certificate.",
      ...orderAfterInstalls(subject)
    ];
  const kinds = "validatingwebhookconfigurations,mutatingwebhookconfigurations";
  const columns = "custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name";
  return [
    [
      service ? `The webhook's Service, ${service}, does not exist.` : "The webhook did not answer.",
      removed.length > 0 ? `This run deleted ${inline(removed)}. If that was its operator, the webhook has outlived it:` : "If its operator is gone for good,",
      "delete its webhook configuration, which ends its checks. The first command gives the KIND and NAME:"
    ].join(" "),
    `${command("kubectl", "get", kinds, "--output", columns)} | grep -F ${shellWord(webhook)}`,
    command("kubectl", "delete", "KIND", "NAME"),
    ...orderAfterInstalls(subject)
  ];
};
function aggregatedApiDown(groupVersions) {
  const names = groupVersions.map((each2) => each2.split("/").reverse().join("."));
  return [
    `${inline(groupVersions)} is registered as an aggregated API, and its server is unavailable. The APIService says why:`,
    command("kubectl", "describe", "apiservice", ...names),
    "Bring the pods behind its Service up. If it was removed for good, delete the APIService."
  ];
}
var UNAVAILABLE_API = /([\w.-]+\/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery)/;
var discoveryFailed = ({ text }) => aggregatedApiDown(unique([...text.matchAll(new RegExp(UNAVAILABLE_API, "g"))].map(([, each2 = ""]) => each2)));

// src/explain/advice/table.ts
var RELEASE = /^helm_release$/;
var CLUSTER = /\b(kubernetes|kubectl|helm|kustomization)_/;
var ADVICE = {
  ownCheck: {
    pattern: /^\S+ provisioner error|^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for variable/m,
    cure: () => []
  },
  crash: {
    pattern: /Plugin did not respond|plugin crashed|GRPCProvider\)\.\w+ request was cancelled/,
    cure: "A provider crashed, so nothing is retried. Its crash log is left out, as it may hold secrets: run the engine by hand to see it. Try a newer provider version, or kubectl_manifest for a very large object."
  },
  denied: { pattern: /denied (the )?request/, cure: denied },
  chartRefuses: { pattern: /execution error at \(/, types: RELEASE, cure: chartRefuses },
  inconsistentResult: { pattern: /^Provider produced inconsistent result/m, cure: inconsistentResult },
  nameInUse: { pattern: /cannot re-?use a name/, types: RELEASE, cure: nameInUse },
  leftPending: { pattern: /another operation \(.*\) is in progress/, types: RELEASE, cure: leftPending },
  notOwned: { pattern: NOT_OWNED, types: RELEASE, cure: notOwned },
  retiredInRelease: { pattern: STORED_RELEASE, types: RELEASE, cure: retiredInRelease },
  conversionWebhook: {
    pattern: /conversion webhook for .* failed/,
    cure: "The CRD's conversion webhook is broken, so the API server cannot read objects of this kind. Bring the operator that serves it back up, or mend spec.conversion in the CRD."
  },
  admissionWebhook: { pattern: /failed calling webhook/, cure: silentWebhook },
  aggregatedApi: { pattern: UNAVAILABLE_API, cure: discoveryFailed },
  timedOut: { pattern: /deadline exceeded|timed out waiting/, types: RELEASE, cure: timedOut },
  alreadyExists: { pattern: /" already exists/, types: /^kubernetes_/, cure: alreadyExists },
  tooLarge: {
    pattern: /metadata\.annotations: Too long/,
    types: /^kubectl_manifest$/,
    cure: "Client-side apply keeps a copy of the object in an annotation, and this one is too large for that. Set server_side_apply = true on it."
  },
  wrongType: {
    pattern: new RegExp(`${WRONG_TYPE}|in body must be of type|typed patch object.*: expected |into Go struct field`),
    types: CLUSTER,
    cure: "Give the field that is named above a value of the type that its schema has. If this change also gives the field a new type, apply the CRD first, with the target option."
  },
  undeclaredField: { pattern: /field not declared in schema/, types: CLUSTER, cure: undeclaredField },
  severalDocuments: { pattern: /yamldecode.*unexpected extra content after value/, cure: SEVERAL_DOCUMENTS },
  emptyPiece: { pattern: /yamldecode.*missing start of document/, cure: EMPTY_PIECE },
  emptyManifest: { pattern: /(?:attribute key is missing from manifest[\s\S]*?){3}/, cure: EMPTY_MANIFEST },
  emptyFirstDocument: {
    pattern: /Object 'Kind' is missing in '(null|\{\})'/,
    types: /^kubectl_manifest$/,
    cure: EMPTY_FIRST_DOCUMENT
  },
  crdsForbidden: {
    pattern: /customresourcedefinitions\S* is forbidden.*cannot (list|get)|failed to look up GVK[\s\S]*forbidden/,
    cure: 'kubernetes_manifest must list CustomResourceDefinitions, even for built-in kinds. Give this identity "get" and "list" on customresourcedefinitions.apiextensions.k8s.io, through a ClusterRole.'
  },
  noKubeconfig: {
    pattern: /provider kustomization: kubeconfig_/,
    cure: "The kustomization provider cannot read its kubeconfig. Check kubeconfig_path or kubeconfig_raw in its block, or KUBECONFIG_PATH."
  },
  noCluster: {
    pattern: /no client config|no configuration has been provided|(localhost|127\.0\.0\.1|\[::1\]):80(80)?\b.*refused/,
    cure: "The provider has no cluster to talk to. Set KUBE_CONFIG_PATH to a kubeconfig, or fill in the provider block. The kubernetes and helm providers read neither KUBECONFIG nor ~/.kube/config."
  },
  credentials: {
    pattern: /(?<!401 )Unauthorized\b|asked for the client to provide credentials|system:anonymous|getting credentials/,
    // A provider's own errors have no address.
    types: new RegExp(`${CLUSTER.source}|^$`),
    cure: "The provider's credentials were refused or could not be had. Log in before this step, and check the provider block or KUBE_CONFIG_PATH."
  },
  kubectlUnsure: {
    pattern: /isn't valid for cluster/,
    cure: "kubectl_manifest says this of any kind when it cannot reach the cluster or log in. Check the kubectl provider's credentials first."
  },
  stalePlan: {
    pattern: /Saved plan is stale/,
    cure: "Another run changed the state between this plan and its apply. Run again."
  }
};
var RECORDED_FAILURE = /^Helm release error$/m;
var addressOf = ({ address, detail }) => address ?? /^When applying changes to (.+?), provider "/.exec(detail)?.[1];
function adviceOn(subject) {
  const { address, text } = subject;
  const { cure } = Object.values(ADVICE).find(({ pattern, types: types2 }) => types2?.test(typeOf(address)) !== false && pattern.test(text)) ?? {};
  return [
    typeof cure === "function" ? cure(subject).join("\n") : cure ?? "",
    RECORDED_FAILURE.test(text) ? failedFirstInstall(subject).join("\n") : ""
  ].filter(Boolean);
}
function adviceFor(errors, context) {
  return unique(
    [...groupBy(errors, (error) => addressOf(error) ?? error)].flatMap(
      ([key, group]) => adviceOn({ ...context, address: typeof key === "string" ? key : "", text: group.map(diagnosticText).join("\n") })
    )
  );
}

// src/explain/advice/init.ts
var BACKEND_CHANGED = `The backend's configuration is not the one that this folder's .terraform was set up for.
If the folder is cached, or shared between environments, set the reconfigure option. It uses the backend as it is configured now, and moves no state.
Only if the state itself is to move to this backend: run init -migrate-state once, by hand. That can overwrite the state which is there.`;
var LOCK_FILE2 = [
  [
    /lock file is read-only|conflicts with -lockfile=readonly/,
    "The lock file must change, and the lockfile option forbids that. Run init by hand and commit .terraform.lock.hcl, or leave the lockfile option out."
  ],
  [
    /locked provider .* does not match configured version constraint/,
    "The lock file pins a version that the configuration does not allow. Run init -upgrade by hand and commit .terraform.lock.hcl. Or set the upgrade option, which takes the newest versions that are allowed."
  ],
  [
    /match any of the checksums/,
    "The lock file may have been made on another platform. If so, add this one with providers lock -platform=OS_ARCH, and commit .terraform.lock.hcl. If not, do not trust the package."
  ]
];
function adviceForInit(text) {
  const words = text.replace(/[\s│]+/g, " ");
  if (/Backend configuration changed|Backend initialization required/.test(words)) return BACKEND_CHANGED;
  const advice = LOCK_FILE2.find(([pattern]) => pattern.test(words))?.[1];
  return advice && `${text.trim()}
${advice}`;
}

// src/explain/errors.ts
var LONGEST_TEXT = 4e3;
var MOST_ERRORS = 20;
function printable(text) {
  const safe = withoutValues(text).trim();
  return safe.length > LONGEST_TEXT ? `${safe.slice(0, LONGEST_TEXT / 2)}
...
${safe.slice(-LONGEST_TEXT / 2)}` : safe;
}
function describeDiagnostic({ summary: summary2, detail, address, location }) {
  const [head = "", ...body] = [summary2, detail].map(printable).filter(Boolean);
  return [`${at(location)}${address ? `${address}: ` : ""}${head}`, ...body.map((text) => indented([text]))].join("\n");
}
function explainErrors(reason, errors, context = {}) {
  const folded = foldSchemaErrors(errors);
  return {
    reason,
    message: [
      ...capped(unique(folded.map(describeDiagnostic)), MOST_ERRORS),
      ...adviceFor(folded, context).slice(0, MOST_ERRORS)
    ].join("\n"),
    location: errors.find(({ location }) => location)?.location
  };
}

// src/phases/review/seal.ts
import { createHash } from "node:crypto";
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";
var DERIVED = {
  kubernetes_manifest: ["object"],
  kubectl_manifest: ["yaml_incluster", "live_manifest_incluster", "live_uid", "uid"],
  helm_release: ["metadata", "manifest", "resources"]
};
var COUNTERS = ["resource_version", "generation"];
var isTree = (value) => typeof value === "object" && value !== null;
function canonical2(value) {
  if (!isTree(value)) return value === "" ? null : value ?? null;
  const parts = Array.isArray(value) ? value.map(canonical2) : Object.keys(value).sort().filter((key) => !COUNTERS.includes(key)).map((key) => ({ [key]: canonical2(valueAt(value, key)) })).filter((member2) => Object.values(member2)[0] !== null);
  return parts.length > 0 ? parts : null;
}
var digestOf = (salt, value) => createHash("sha256").update(salt + JSON.stringify(canonical2(value))).digest("hex").slice(0, 32);
var without = (value, keys) => Object.fromEntries(Object.entries(value ?? {}).filter(([key]) => !keys.includes(key)));
function partialSeal(value, marks, sealing) {
  if (marks.includes(true) || typeof value === "string" && sealing.isHidden(value)) return null;
  if (!isTree(value)) return void 0;
  const sealAt = (key) => partialSeal(
    valueAt(value, key),
    marks.map((mark) => valueAt(mark, key)),
    sealing
  );
  if (Array.isArray(value)) {
    const items = value.map((_, index2) => sealAt(index2));
    if (items.every((item) => item === void 0)) return void 0;
    return items.map((item, index2) => item === void 0 ? digestOf(sealing.salt, value[index2]) : item);
  }
  const open = Object.keys(Object.assign({}, value, ...marks)).flatMap((key) => {
    const seal = sealAt(key);
    return seal === void 0 ? [] : [[key, seal]];
  });
  if (open.length === 0) return void 0;
  return {
    digest: digestOf(
      sealing.salt,
      without(
        value,
        open.map(([key]) => key)
      )
    ),
    open: Object.fromEntries(open)
  };
}
function fits(seal, value, salt) {
  if (seal === null) return true;
  if (typeof seal === "string") return seal === digestOf(salt, value);
  if (!Array.isArray(seal))
    return seal.digest === digestOf(salt, without(value, Object.keys(seal.open))) && Object.entries(seal.open).every(([key, part]) => fits(part, valueAt(value, key), salt));
  if (!Array.isArray(value) || value.length !== seal.length) return false;
  const left = [...value];
  return seal.filter((part) => part !== null).every((part) => {
    const index2 = left.findIndex((item) => fits(part, item, salt));
    return index2 >= 0 && left.splice(index2, 1).length > 0;
  });
}
function edited({ address, before, after }, also) {
  const entries = Object.entries(without(after, DERIVED[typeOf(address)] ?? []));
  const isEdited = (key, value) => !isDeepStrictEqual5(canonical2(before?.[key]), canonical2(value));
  return Object.fromEntries(
    entries.flatMap(
      ([key, value]) => also.includes(key) ? [[key, value]] : isEdited(key, value) ? [[key, [true, value]]] : []
    )
  );
}
function sealOf(instance, sealing) {
  const { address, after, unknown: unknown2, sensitive } = instance;
  const derived = DERIVED[typeOf(address)] ?? [];
  const partial = partialSeal(
    without(after, derived),
    [without(unknown2, derived), without(sensitive, derived)],
    sealing
  );
  const open = isTree(partial) && !Array.isArray(partial) ? partial.open : {};
  const keys = Object.keys(open);
  return { digest: digestOf(sealing.salt, without(edited(instance, keys), keys)), open };
}
function fitsSeal(seal, instance, salt) {
  const keys = isTree(seal) && !Array.isArray(seal) ? Object.keys(seal.open) : [];
  return fits(seal === void 0 ? digestOf(salt, {}) : seal, edited(instance, keys), salt);
}

// src/phases/review/cover.ts
var notReviewed = (message) => ({
  reason: "not-reviewed",
  message: `${message}
Run plan again, review it, and pass its report.`
});
function mismatch(review, own, destroy, bindsValues = false) {
  if (review.status === "failed") return notReviewed("The reviewed report is of a run that failed.");
  if (review.command !== "plan" || !review.subject) return notReviewed("The reviewed report is not of a plan.");
  if (review.destroy && !destroy) return notReviewed("The reviewed plan is of a destroy, and this run applies.");
  if (destroy && !review.destroy) return notReviewed("The reviewed plan is of an apply, and this run destroys.");
  const theirs = { ...review.subject, directory: unitOf(review.subject.directory) };
  const subject = { ...own, directory: unitOf(own.directory) };
  const sameTree = theirs.tree !== void 0 && theirs.tree === subject.tree;
  const comparesChanges = bindsValues && review.preview?.complete && review.seals;
  const fields = [
    "directory",
    "workspace",
    ...theirs.state === void 0 ? [] : ["state"],
    ...sameTree || comparesChanges ? [] : ["commit"]
  ];
  const field = fields.find((name) => theirs[name] !== subject[name]);
  if (!field) return void 0;
  const [reviewed = "(none)", current = "(none)"] = [theirs[field], subject[field]];
  const hints = {
    state: " The backend keeps them in different places.",
    commit: " Other files are accepted only with review-binds: values, and a plan that left nothing unseen."
  };
  const hint = field === "state" || field === "commit" ? hints[field] : "";
  return notReviewed(`The reviewed plan is of the ${field} ${reviewed}, and this run is of ${current}.${hint}`);
}
var UNSEEN_ACTIONS = ["create", "update", "import", "move"];
var reviewedChanges = ({ phases, preview }) => [
  ...phases.flatMap(({ changes, held }) => [...changes, ...held]),
  ...preview?.changes ?? []
];
function within(scopes) {
  const blocks = new Set(addressesOf(scopes));
  return (address) => blocks.has(blockOf(address)) || scopes.some((scope) => covers(scope.address, address));
}
var deferredIn = ({ phases }) => phases.flatMap(({ deferred }) => deferred);
var isUnseenBy = (review) => within(review.preview?.unseen ?? deferredIn(review));
function uncovered(review, changes, { applied, created: created2 }) {
  const seen = new Set(reviewedChanges(review).map(({ action, address }) => JSON.stringify([action, address])));
  const saw = (action, address) => seen.has(JSON.stringify([action, address]));
  const [isUnseen, wasDeferred] = [isUnseenBy(review), within(deferredIn(review))];
  return changes.filter(({ address, action }) => {
    if (saw(action, address) || UNSEEN_ACTIONS.includes(action) && isUnseen(address)) return false;
    if (action === "update" && (applied.size > 0 && saw("replace", address) || wasDeferred(address))) return false;
    return action === "delete" || !created2.has(address);
  });
}
function unforeseen(review, addresses) {
  const seen = new Set([...reviewedChanges(review), ...deferredIn(review)].map(({ address }) => blockOf(address)));
  return addresses.filter((address) => !seen.has(blockOf(address)));
}
function compareValues(review, changes, { planned }, { applied }) {
  const { seals } = review;
  const isUnseen = isUnseenBy(review);
  const instances = changes.filter(({ address, action }) => action !== "delete" && action !== "move" && !applied.has(address)).flatMap(({ address }) => planned.get(address) ?? []).filter(({ after }) => after);
  const wasSeen = (address) => seals !== void 0 && (address in seals.values || !isUnseen(address));
  const differing = instances.filter(
    (instance) => seals && wasSeen(instance.address) && !fitsSeal(seals.values[instance.address], instance, seals.salt)
  );
  return { differing: addressesOf(differing), unseen: addressesOf(instances).filter((address) => !wasSeen(address)) };
}

// src/terraform/arguments.ts
var UNREFRESHED_PARALLELISM = 30;
var each = (flag, values) => values.map((value) => `-${flag}=${value}`);
var APPLY_SCRATCH = [
  "apply",
  "-auto-approve",
  "-json",
  "-input=false",
  "-lock=false",
  "-refresh=false",
  "-parallelism=1",
  "-backup=-"
];
var Arguments = class _Arguments {
  #settings;
  #inputs;
  #engine;
  constructor(settings, inputs, engine) {
    this.#settings = settings;
    this.#inputs = inputs;
    this.#engine = engine;
  }
  /** For the same root module on a new local backend. */
  detached() {
    return new _Arguments({ ...this.#settings, upgrade: false }, { ...this.#inputs, init: [] }, this.#engine);
  }
  /** OpenTofu lets backends, module sources and encryption use variables, so every command needs them. */
  get #earlyVariables() {
    return since(this.#engine, { tofu: 8 }) ? this.#inputs.variables : [];
  }
  /** From Terraform 1.15 a `const` variable may name a module's source, so the commands that load modules need it. */
  get #loadingVariables() {
    return since(this.#engine, { tofu: 8, terraform: 15 }) ? this.#inputs.variables : [];
  }
  get #locking() {
    const { lock, lockTimeoutMs } = this.#settings;
    return [
      ...lock ? [] : ["-lock=false"],
      ...lockTimeoutMs === void 0 ? [] : [`-lock-timeout=${lockTimeoutMs}ms`]
    ];
  }
  get #operation() {
    const { parallelism } = this.#settings;
    return ["-json", "-input=false", ...this.#locking, ...parallelism ? [`-parallelism=${parallelism}`] : []];
  }
  init() {
    const { upgrade, reconfigure, lockfile } = this.#settings;
    return [
      "init",
      ...this.#inputs.init,
      "-input=false",
      "-no-color",
      ...this.#locking,
      ...upgrade ? ["-upgrade"] : [],
      ...reconfigure ? ["-reconfigure"] : [],
      ...lockfile ? [`-lockfile=${lockfile}`] : [],
      ...this.#loadingVariables
    ];
  }
  selectWorkspace(name, create) {
    return ["workspace", "select", "-no-color", ...create ? ["-or-create"] : [], ...this.#earlyVariables, name];
  }
  plan({ mode, targets, replace = [], refresh, lookahead }, file) {
    const inherited = this.#inputs.plan.filter((flag) => mode !== "refresh-only" || !/^-refresh\b/.test(flag));
    return [
      "plan",
      // It asks the providers' APIs for little. A parallelism of the user's comes later, and so wins.
      ...lookahead && refresh === false ? [`-parallelism=${UNREFRESHED_PARALLELISM}`] : [],
      ...inherited,
      ...this.#operation,
      `-out=${file}`,
      ...mode === "normal" ? [] : [`-${mode}`],
      ...refresh === false || !this.#settings.refresh && mode !== "refresh-only" ? ["-refresh=false"] : [],
      ...lookahead ? ["-lock=false"] : [],
      ...this.#inputs.variables,
      ...each("target", targets),
      ...each("replace", replace)
    ];
  }
  /** Ephemeral variables are not in a saved plan. Engines from before they existed refuse any variable here. */
  apply(file) {
    const variables = since(this.#engine, { terraform: 10, tofu: 11 }) ? this.#inputs.variables : [];
    return ["apply", ...this.#inputs.apply, ...this.#operation, ...variables, file];
  }
  /** OpenTofu 1.8 to 1.10 needs its encryption passphrase at apply, and takes it only from the environment. */
  applyEnvironment() {
    if (!since(this.#engine, { tofu: 8 }) || since(this.#engine, { tofu: 11 })) return {};
    const pairs2 = this.#inputs.pairs.map((pair) => /^([^=]+)=(.*)$/s.exec(pair));
    return Object.fromEntries(pairs2.flatMap((pair) => pair ? [[`TF_VAR_${pair[1]}`, pair[2]]] : []));
  }
  show(format, file) {
    return ["show", format, ...this.#loadingVariables, file];
  }
  /** The default graph of newer Terraform leaves out providers. */
  graph() {
    return ["graph", "-type=plan", ...this.#loadingVariables];
  }
  console() {
    return ["console", "-no-color", ...this.#inputs.variables];
  }
  statePull() {
    return ["state", "pull", ...this.#loadingVariables];
  }
  output() {
    return ["output", "-json", ...this.#earlyVariables];
  }
};
var waitsForLock = (words) => /[1-9]/.test(words.findLast((word) => /^-lock-timeout=/.test(word)) ?? "");
var WINDOWS_LIMIT = 32e3;
var POSIX_LIMIT = 9e5;
function checkLength(words, platform) {
  const length = words.reduce((sum, word) => sum + word.length + 3 + word.split('"').length - 1, 0);
  const limit = platform === "win32" ? WINDOWS_LIMIT : POSIX_LIMIT;
  if (length <= limit) return;
  const targets = words.filter((word) => word.startsWith("-target=")).length;
  throw new RunError({
    reason: "plan-failed",
    message: `The engine's command line would be ${length} characters long, with ${targets} targets, and this system allows ${limit}.
Apply a part of the configuration first with the target option.`
  });
}

// src/terraform/backend.ts
import { createHash as createHash2 } from "node:crypto";
import fs12 from "node:fs";
import path8 from "node:path";
var backendFile2 = (directory, env) => path8.join(dataDirectory(directory, env), "terraform.tfstate");
function initialisedBackend(directory, env) {
  const file = backendFile2(directory, env);
  const noted = valueAt(fs12.existsSync(file) && JSON.parse(fs12.readFileSync(file, "utf8") || "{}"), "backend");
  return { type: textAt(noted, "type") ?? "local", config: valueAt(noted, "config") };
}
var PLACE = /^(address|bucket|key|prefix|path|workspace_\w+|container_name|storage_account_name|hostname|organization|workspaces|secret_suffix|namespace|host|schema_name|table_name|conn_str|endpoints?|datacenter)$/;
var PLACE_VARIABLES = {
  http: ["TF_HTTP_ADDRESS"],
  pg: ["PG_CONN_STR", "PG_SCHEMA_NAME", "PGHOST", "PGDATABASE"],
  cloud: ["TF_CLOUD_HOSTNAME", "TF_CLOUD_ORGANIZATION"],
  consul: ["CONSUL_HTTP_ADDR"],
  kubernetes: ["KUBE_NAMESPACE", "KUBE_HOST"]
};
var withoutCredentials = (text) => text.replace(/:\/\/[^/@\s"]*@/g, "://").replace(/\b(user|[\w-]*(password|token|sig|signature|secret))=[^\s&"]*/gi, "");
function localStateFile({ config }, directory, workspace) {
  if (workspace === "default") return path8.resolve(directory, textAt(config, "path") ?? "terraform.tfstate");
  return path8.resolve(
    directory,
    textAt(config, "workspace_dir") ?? "terraform.tfstate.d",
    workspace,
    "terraform.tfstate"
  );
}
function stateIdentity({ type: type2, config }, env) {
  const settings = Object.entries(config ?? {}).filter(([name, value]) => PLACE.test(name) && value !== null);
  const variables = (PLACE_VARIABLES[type2] ?? []).flatMap((name) => env[name] || []);
  const place = withoutCredentials(JSON.stringify([settings.sort(), variables]));
  return `${type2}:${createHash2("sha256").update(place).digest("hex").slice(0, 16)}`;
}
function reserveLocalState(file) {
  if (fs12.existsSync(path8.dirname(file))) fs12.closeSync(fs12.openSync(file, "a"));
}

// src/terraform/cli-engine.ts
import fs18 from "node:fs";
import os4 from "node:os";
import path14 from "node:path";

// src/terraform/runner.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/terraform/pool/pool.ts
import { spawn } from "node:child_process";
import { once as once2 } from "node:events";
import fs15 from "node:fs";
import os3 from "node:os";
import path11 from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// src/terraform/pool/obstacles.ts
import fs13 from "node:fs";
import os2 from "node:os";
import path9 from "node:path";
function cliConfigurations(env) {
  const home = env.HOME || os2.homedir();
  const xdg = path9.join(env.XDG_CONFIG_HOME || path9.join(home, ".config"), "opentofu");
  const inFolders = [path9.join(home, ".terraform.d"), xdg].filter((folder) => fs13.existsSync(folder)).flatMap((folder) => fs13.readdirSync(folder).map((name) => path9.join(folder, name))).filter((file) => /(\.tfrc(\.json)?|tofurc)$/.test(file));
  const named = [env.TF_CLI_CONFIG_FILE, env.TERRAFORM_CONFIG, `${home}/.terraformrc`, `${home}/.tofurc`];
  return [...named, ...inFolders].filter((file) => file !== void 0 && fs13.existsSync(file));
}
function obstacleIn(env) {
  if (process.platform === "win32") return "providers have no Unix sockets here";
  if (env.TF_REATTACH_PROVIDERS) return "TF_REATTACH_PROVIDERS is set";
  if (env.TF_LOG_PATH) return "TF_LOG_PATH asks for the provider's log";
  const overrides = (file) => fs13.statSync(file).isFile() && /^[^#\n]*dev_overrides/m.test(fs13.readFileSync(file, "utf8"));
  return cliConfigurations(env).some(overrides) ? "the CLI configuration has dev_overrides" : void 0;
}

// src/terraform/pool/package.ts
import { createHash as createHash3 } from "node:crypto";
import fs14 from "node:fs";
import path10 from "node:path";
var ARCHITECTURES = { x64: "amd64", ia32: "386" };
var PLATFORM = `${process.platform}_${ARCHITECTURES[process.arch] ?? process.arch}`;
var READ_BYTES = 1024 * 1024;
async function digestOf2(file) {
  const hash = createHash3("sha256");
  for await (const chunk of fs14.createReadStream(file, { highWaterMark: READ_BYTES })) hash.update(chunk);
  return hash.digest("hex");
}
var digestOfVersion = memoize((version) => digestOf2(JSON.parse(version).file));
async function checksumOf(folder) {
  const list = createHash3("sha256");
  for (const name of fs14.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const file = path10.join(folder, name);
    const stats = fs14.statSync(file);
    if (stats.isDirectory()) continue;
    const { ino, size, ctimeMs } = stats;
    list.update(`${await digestOfVersion(JSON.stringify({ file, ino, size, ctimeMs }))}  ${name}
`);
  }
  return `h1:${list.digest("base64")}`;
}
async function verifiedProgram(provider, dataDirectory2) {
  const { source, version, type: type2 } = provider;
  const folder = fs14.realpathSync(path10.join(dataDirectory2, "providers", source, version, PLATFORM));
  if (!allowsChecksum(provider, await checksumOf(folder))) throw new Error(`${source} does not match the lock file`);
  const program = fs14.readdirSync(folder).sort().find((name) => /^terraform-provider-([^_.]+)/.exec(name)?.[1] === type2);
  if (!program) throw new Error(`the package of ${source} holds no program`);
  return path10.join(folder, program);
}

// src/terraform/pool/pool.ts
var PROXY = fileURLToPath(new URL("provider-proxy.js", import.meta.url));
var LIMITED_TYPES = ["kubernetes_manifest", "kubernetes_resource", "kubernetes_resources"];
var LEAST_KEPT_BYTES = 5e8;
var LONGEST_TEMPORARY_FOLDER = 60;
var pooledProvider = (providers) => providers.find(({ source }) => source.endsWith("/hashicorp/kubernetes"));
function socketFolder() {
  const parent = Buffer.byteLength(os3.tmpdir()) > LONGEST_TEMPORARY_FOLDER ? "/tmp" : os3.tmpdir();
  return fs15.mkdtempSync(path11.resolve(parent, "tca-pool-"));
}
async function launch(provider, request) {
  const { directory, env, mostProcesses, onDebug } = request;
  const file = await verifiedProgram(provider, dataDirectory(directory, env));
  const folder = socketFolder();
  const proxy = spawn(process.execPath, [PROXY], { stdio: ["pipe", "pipe", "ignore"], detached: true, env: {} });
  const ended = once2(proxy, "close").then(([, signal3]) => signal3 && endGroup(proxy.pid)).finally(() => fs15.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const tell = (input) => void proxy.stdin.write(`${JSON.stringify(input)}
`);
  proxy.stdin.on("error", () => {
  });
  const keptBytes = Math.max(LEAST_KEPT_BYTES, process.availableMemory() / 2);
  tell({ program: { file, cwd: directory, env }, limitedTypes: LIMITED_TYPES, mostProcesses, keptBytes, folder });
  const readied = new Promise(
    (resolve) => createInterface({ input: proxy.stdout }).on("line", (line) => {
      const { ready: ready2, debug } = JSON.parse(line);
      if (ready2) resolve(ready2);
      if (debug) onDebug(`Provider pool: ${debug}`);
    })
  );
  const ready = await Promise.race([readied, ended]);
  if (!ready) throw new Error("its proxy ended");
  const address = { Network: "unix", String: ready.socket };
  const reattach = { Protocol: "grpc", ProtocolVersion: ready.protocol, Pid: proxy.pid, Test: true, Addr: address };
  return {
    env: { TF_REATTACH_PROVIDERS: JSON.stringify({ [provider.source]: reattach }) },
    follow: tell,
    async close() {
      proxy.stdin.end();
      await ended;
    }
  };
}
function endGroup(leader) {
  try {
    if (leader) process.kill(-leader, "SIGKILL");
  } catch {
  }
}
async function startPool(request) {
  const provider = pooledProvider(lockedProviders(request.directory));
  if (!provider) return void 0;
  try {
    const obstacle = obstacleIn(request.env);
    if (obstacle) throw new Error(obstacle);
    return await launch(provider, request);
  } catch (error) {
    request.onDebug(`Provider pool: the engine runs alone, as ${messageOf(error)}`);
    return void 0;
  }
}

// src/terraform/runner.ts
var SLOW_SECONDS = 60;
var LOCK_TRIES = 5;
var LOCK_PAUSE_MS = 500;
var takesLock = ([command2 = "", ...flags]) => command2 === "console" || ["plan", "apply"].includes(command2) && !flags.includes("-lock=false");
var Runner = class {
  #setup;
  #started = [];
  #closed = new AbortController();
  #lockIsFree = Promise.resolve();
  #lockHolders = 0;
  constructor(setup) {
    this.#setup = setup;
    setMaxListeners(0, this.#closed.signal);
  }
  /** Commands that take the state lock run in turn, so that a run never locks itself out. The rest start at once. */
  run(args, options = {}) {
    const result = takesLock(args) ? this.#inTurn(args, options) : this.#beside(args, options);
    this.#started.push(result.then(ignore, ignore));
    return result;
  }
  async close() {
    this.#closed.abort();
    await Promise.all(this.#started);
  }
  async text(args, reason, options) {
    const { ok: ok2, stdout, stderr } = await this.run(args, options);
    if (ok2) return stdout;
    if (this.#setup.signal.aborted) throw interrupted();
    const locked = lockFailure(errorText(stderr), this.#setup.identity.name);
    throw locked ? new RunError(locked) : commandError(reason, this.#nameOf(args), stderr);
  }
  async json(args, read3, options) {
    const text = await this.text(args, "plan-failed", options);
    let json2;
    try {
      json2 = JSON.parse(text.trim() || "{}");
    } catch {
    }
    this.#setup.onJson?.(json2);
    const result = read3(json2);
    if (result === void 0) throw new Error(`${this.#nameOf(args)} printed JSON of an unknown form`);
    return result;
  }
  /** Runs a command that prints the machine-readable stream. If it fails, the transcript holds at least one error. */
  async stream(args, transcript, options, tries = LOCK_TRIES) {
    const { ok: ok2, stderr, ending } = await this.run(args, { ...options, onLine: (line) => transcript.read(line) });
    const { diagnostics } = transcript;
    for (const each2 of diagnostics) {
      each2.detail = this.#named(each2.detail);
      if (each2.location) each2.location.file = this.#named(each2.location.file);
    }
    if (ok2) return;
    if (tries > 1 && waitsForLock(args) && metNamelessLock(diagnostics)) {
      diagnostics.length = 0;
      await sleep2(LOCK_PAUSE_MS);
      return this.stream(args, transcript, options, tries - 1);
    }
    if (pluginCrashed(stderr)) diagnostics.push({ severity: "error", summary: "A plugin crashed", detail: "" });
    if (transcript.errors.length === 0)
      diagnostics.push({ severity: "error", summary: `${this.#nameOf(args)} ${ending}`, detail: errorText(stderr) });
  }
  #named(text) {
    return [...this.#setup.fileNames ?? []].reduce((named, [file, name]) => named.split(file).join(name), text);
  }
  #nameOf([command2]) {
    return `${this.#setup.identity.name} ${command2}`;
  }
  #inTurn(args, options) {
    this.#lockHolders++;
    const result = this.#lockIsFree.then(() => this.#start(args, options)).finally(() => this.#lockHolders--);
    this.#lockIsFree = result.then(ignore, ignore);
    return result;
  }
  /** Windows' file locks and some backends refuse a read while the lock is held, so it gets a second try alone. */
  async #beside(args, options) {
    const [overlapped, queue] = [this.#lockHolders > 0, this.#lockIsFree];
    const result = await this.#start(args, options);
    const clashed = !result.ok && !options.onLine && (overlapped || queue !== this.#lockIsFree);
    return clashed && /lock/i.test(result.stderr) ? this.#inTurn(args, options) : result;
  }
  async #start(args, { directory, afterInterrupt, pooled, ...options }) {
    const { program, identity, cwd, signal: interrupt, onSlow, onDebug, poolSize: poolSize2 } = this.#setup;
    const signal3 = AbortSignal.any([this.#closed.signal, ...afterInterrupt ? [] : [interrupt]]);
    if (signal3.aborted) throw interrupted();
    const words = directory ? [`-chdir=${directory}`, ...args] : args;
    checkLength([program, ...words], process.platform);
    const [command2 = ""] = args;
    const env = { ...this.#setup.env, ...options.env };
    const mostProcesses = pooled && await poolSize2?.() || 1;
    const pool = mostProcesses > 1 ? await startPool({ directory: directory ?? cwd, env, mostProcesses, onDebug }) : void 0;
    let beats = 0;
    const beat = () => onSlow(command2, ++beats * SLOW_SECONDS);
    const heartbeat = command2 === "apply" ? void 0 : setInterval(beat, SLOW_SECONDS * 1e3);
    const startedAt = performance.now();
    onDebug(`${identity.name} ${words.join(" ")}`);
    try {
      const attached = { env: { ...env, ...pool?.env }, onSpawn: pool?.follow };
      const result = await runProcess(program, words, { ...options, ...attached, cwd, signal: signal3 });
      onDebug(`${this.#nameOf(args)} ${result.ending} after ${duration((performance.now() - startedAt) / 1e3)}`);
      return { ...result, stderr: this.#named(result.stderr) };
    } catch (error) {
      throw error instanceof OutputTooLarge ? tooLarge(this.#nameOf(args)) : error;
    } finally {
      clearInterval(heartbeat);
      await pool?.close();
    }
  }
};
function ignore() {
}

// src/terraform/shadow.ts
import fs16 from "node:fs";
import path12 from "node:path";
var overrideFile = (directory, purpose) => path12.join(directory, `zzzz_tf_crd_apply_${purpose}_override.tf`);
function overriding(purpose, overrides) {
  const headOf = ({ address }) => {
    const { type: type2, name } = parseAddress(address).resource ?? {};
    return `resource "${type2}" "${name}"`;
  };
  return new Map(
    [...groupBy(overrides, ({ location }) => path12.dirname(location.file))].map(([folder, own]) => [
      overrideFile(folder, purpose),
      uniqueBy(own, headOf).map((each2) => `${headOf(each2)} {
  ${each2.body}
}
`).join("\n")
    ])
  );
}
var shadowPath = (top, file) => path12.join(top, file.slice(path12.parse(file).root.length));
function entriesOf2(folder) {
  try {
    return fs16.readdirSync(folder);
  } catch {
    return [];
  }
}
function buildShadow(top, root, files) {
  const own = new Map([...files].map(([name, text]) => [path12.resolve(root, name), text]));
  const folders = /* @__PURE__ */ new Set([root, ...[...own.keys()].map((file) => path12.dirname(file))]);
  for (const folder of folders) folders.add(path12.dirname(folder));
  for (const folder of folders) fs16.mkdirSync(shadowPath(top, folder), { recursive: true, mode: 448 });
  for (const folder of folders)
    for (const entry of entriesOf2(folder).map((name) => path12.join(folder, name)))
      if (!folders.has(entry) && !own.has(entry)) fs16.symlinkSync(entry, shadowPath(top, entry));
  for (const [file, text] of own) if (text !== null) fs16.writeFileSync(shadowPath(top, file), text, { mode: 384 });
  return shadowPath(top, root);
}
var shadowEnvironment = (top, { TF_DATA_DIR: data }) => data && path12.isAbsolute(data) ? { TF_DATA_DIR: shadowPath(top, data) } : {};

// src/terraform/unsaved-state.ts
import fs17 from "node:fs";
import path13 from "node:path";
var NOT_SAVED = /^(Failed to (save|persist|write|serialize) state|Failed to create local state file|Error saving state)/;
var isSaveError = ({ summary: summary2, address }) => !address && NOT_SAVED.test(summary2);
function keepState(state, folders) {
  return folders.map((folder) => path13.join(folder, `terraform.tfstate.unsaved-${Date.now()}`)).find((file) => {
    try {
      fs17.writeFileSync(file, JSON.stringify(state, null, 2), { mode: 384, flag: "wx" });
      return true;
    } catch {
      return false;
    }
  });
}
function unsavedState(errors, binary2, file, state) {
  const cause = errors.map(({ summary: summary2, detail }) => `${summary2}: ${detail.split("\n")[0]}`);
  const lines = file ? [
    `The only copy of the new state is ${file}. It holds secrets. On a CI runner, keep it before the job ends.`,
    "Do not apply again first: that would fork the state. Once the backend takes writes, run in the root module:",
    `  ${binary2} state push ${shellWord(file)}`
  ] : [
    "No folder could take a copy of the new state. Do not apply again first: that would fork the state.",
    state ? `Save this as a file, put back what is masked, and give it to ${binary2} state push:
${JSON.stringify(state)}` : "Import what is listed below as applied."
  ];
  return { reason: "apply-failed", message: ["The state could not be saved:", indented(cause), ...lines].join("\n") };
}

// src/terraform/cli-engine.ts
var lessCollection = (env) => env.GOGC || env.GOMEMLIMIT ? {} : { GOGC: "400", GOMEMLIMIT: String(Math.floor(process.availableMemory() / 4)) };
var CliEngine = class {
  identity;
  #setup;
  #args;
  #runner;
  #plans = 0;
  constructor(setup) {
    this.identity = setup.identity;
    this.#setup = setup;
    this.#args = setup.args;
    this.#runner = new Runner(setup);
  }
  async init() {
    await this.#runner.text(this.#args.init(), "init-failed");
  }
  async selectWorkspace(name, create) {
    await this.#runner.text(this.#args.selectWorkspace(name, create), "init-failed");
  }
  async plan(request) {
    const { scratch, signal: signal3, cwd, onSecrets } = this.#setup;
    const base = path14.join(scratch, String(++this.#plans));
    const [file, place] = [`${base}.tfplan`, this.#placeOf(request, base)];
    const args = this.#args;
    const transcript = new Transcript();
    await this.#runner.stream(args.plan(request, file), transcript, { ...place, pooled: true });
    if (signal3.aborted) throw interrupted();
    if (transcript.remote) throw remoteExecution();
    const locked = lockFailureIn(transcript.errors, this.identity.name);
    if (locked) throw new RunError(locked);
    return snapshotOf({
      request,
      file,
      transcript,
      place,
      reading: this.#reading(request.lookahead && place),
      root: cwd,
      engine: this.identity.name,
      args,
      runner: this.#runner,
      onSecrets
    });
  }
  async apply(plan, { abandon, pooled, ...listeners } = {}) {
    if (plan.request.lookahead) throw new Error("a plan that only looks ahead cannot be applied");
    const transcript = new Transcript(listeners);
    const options = { abandon, pooled, relay: true, env: this.#args.applyEnvironment() };
    await this.#runner.stream(this.#args.apply(plan.file), transcript, options).catch((error) => {
      transcript.diagnostics.push({ severity: "error", summary: messageOf(error), detail: "" });
    });
    const { diagnostics, errors } = transcript;
    if (errors.length === 0) {
      if (transcript.warnsOfResources) await this.#stored();
      return { completed: [...plan.changes], failed: [], diagnostics };
    }
    const stored = await this.#stored();
    const isDone = (change) => transcript.finished(change, stored);
    const failure = this.#saveFailure(transcript) ?? lockFailureIn(errors, this.identity.name);
    return { completed: plan.changes.filter(isDone), failed: [...transcript.failed], diagnostics, stored, failure };
  }
  async graph() {
    return this.#runner.text(this.#args.graph(), "plan-failed", this.#reading());
  }
  async state(afterInterrupt = false) {
    const { instances, secrets } = await this.#runner.json(this.#args.statePull(), readStateJson, {
      ...this.#reading(),
      afterInterrupt
    });
    this.#setup.onSecrets(secrets);
    return instances;
  }
  outputs() {
    return this.#runner.json(this.#args.output(), readOutputsJson);
  }
  async evaluate(expression) {
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))
`;
    const { ok: ok2, stdout } = await this.#runner.run(this.#args.console(), { input });
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1];
    return ok2 && encoded ? JSON.parse(Buffer.from(encoded, "base64").toString()) : void 0;
  }
  close() {
    return this.#runner.close();
  }
  /** For a command that only reads. */
  #reading(place) {
    return { ...place, env: { ...place?.env, ...lessCollection(this.#setup.env) } };
  }
  #placeOf({ files, env }, top) {
    if (!files) return { env };
    const { cwd, env: inherited } = this.#setup;
    const directory = buildShadow(top, fs18.realpathSync(cwd), files);
    return { directory, env: { ...shadowEnvironment(top, inherited), ...env } };
  }
  #stored() {
    return this.state(true).then(
      (instances) => new Map(instances.map((instance) => [instance.address, instance])),
      () => void 0
    );
  }
  async applyScratch(files, env) {
    const own = { ...lessCollection(this.#setup.env), TF_WORKSPACE: void 0, TF_ENCRYPTION: void 0, ...env };
    const place = this.#placeOf({ files, env: own }, path14.join(this.#setup.scratch, String(++this.#plans)));
    const transcript = new Transcript();
    await this.#runner.stream(APPLY_SCRATCH, transcript, place);
    if (this.#setup.signal.aborted) throw interrupted();
    return transcript.errors;
  }
  #saveFailure({ errors, stateDump }) {
    const { cwd, env } = this.#setup;
    const unsaved = errors.filter(isSaveError);
    if (unsaved.length === 0) return void 0;
    const written = unsaved.some(({ detail }) => /has been written to the file/.test(detail));
    const folders = [cwd, env.RUNNER_TEMP, env.HOME, os4.tmpdir()].filter((folder) => folder !== void 0);
    const file = stateDump ? keepState(stateDump, folders) : written ? path14.join(cwd, "errored.tfstate") : void 0;
    return unsavedState(unsaved, this.identity.name, file, stateDump);
  }
};

// src/setup/clock.ts
import { setTimeout as setTimeout2 } from "node:timers/promises";
var systemClock = (signal3) => ({
  now: () => performance.now(),
  sleep: (ms) => setTimeout2(Math.max(0, ms), void 0, { signal: signal3 }).catch(() => Promise.reject(interrupted()))
});
var LEAST_PAUSE_MS = 200;
var MOST_PAUSE_MS = 1e3;
async function waitUntil(clock, deadline, look, isEnough) {
  for (; ; ) {
    const startedAt = clock.now();
    const seen = await look();
    const now = clock.now();
    if (now >= deadline || isEnough(seen)) return seen;
    await clock.sleep(Math.min(deadline - now, Math.max(LEAST_PAUSE_MS, Math.min(now - startedAt, MOST_PAUSE_MS))));
  }
}

// src/setup/pooling.ts
async function poolSize({ providerProcesses }, host, root) {
  const provider = pooledProvider(root.providers);
  if (!provider || !host.initialised || providerProcesses === 1) return providerProcesses;
  const constraints = versionConstraints(await root.configuration(), provider.type);
  const fits2 = constraints.every((each2) => satisfies(provider.version, each2.replace(/^\s*(?=\d)/, "=")));
  return fits2 ? providerProcesses : 1;
}
async function mayPoolApply(root, changes, { objects, unseen }) {
  if (objects.length === 0 || unseen.length > 0 || objects.some(({ ref }) => isCrd(ref))) return false;
  const configuration = await root.configuration();
  return !changes.some(
    ({ address }) => writerOf(address) === "helm" || configuration.block(address)?.blocks.some(({ type: type2 }) => type2 === "provisioner")
  );
}

// src/configuration/abspath.ts
var OPENING = "[for p in [";
var CLOSING = '] : abspath(can(regex("^(/|[A-Za-z]:)", p)) ? p : "${path.cwd}/${p}")][0]';
var [BEFORE_TEMPLATE, AFTER_TEMPLATE] = ["x = <<END_OF_TEMPLATE\n", "\nEND_OF_TEMPLATE\n"];
function anchored(hcl, calls) {
  const edits = calls.flatMap(({ start, open, end }) => [
    { from: start, to: open, text: OPENING },
    { from: end - 1, to: end, text: CLOSING }
  ]);
  return edits.sort((a, b) => b.from - a.from).reduce((result, { from: from2, to, text }) => result.slice(0, from2) + text + result.slice(to), hcl);
}
async function anchoredFiles(files) {
  const findCalls = await loadCallFinder();
  const inHcl = (hcl) => anchored(hcl, findCalls(hcl, "abspath"));
  const inTemplate = (text) => inHcl(BEFORE_TEMPLATE + text + AFTER_TEMPLATE).slice(BEFORE_TEMPLATE.length, -AFTER_TEMPLATE.length);
  const inJson = (json2) => json2.replace(
    /"(?:[^"\\]|\\.)*"/g,
    (string2) => string2.includes("abspath") ? JSON.stringify(inTemplate(JSON.parse(string2))) : string2
  );
  return files.filter(({ text }) => text.includes("abspath")).map(({ name, text }) => [name, name.endsWith(".json") ? inJson(text) : inHcl(text)]);
}

// src/configuration/graph.ts
var Graph = class {
  edges;
  #outgoing;
  #incoming;
  constructor(edges) {
    this.edges = edges;
    this.#outgoing = groupBy(edges, ([from2]) => from2);
    this.#incoming = groupBy(edges, ([, to]) => to);
  }
  /** All that these nodes depend on. One of them is in it only if another depends on it. */
  upstream(nodes) {
    const next = (node2) => this.#outgoing.get(node2)?.map(([, to]) => to) ?? [];
    return closure([...nodes].flatMap(next), next);
  }
  /** All that depends on these nodes. */
  downstream(nodes) {
    const next = (node2) => this.#incoming.get(node2)?.map(([from2]) => from2) ?? [];
    return closure([...nodes].flatMap(next), next);
  }
};
var EDGE = /^\s*"\[root\] (.+?)" -> "\[root\] (.+?)(?<!\\)"/gm;
var nodeName = (label) => label.replace(/ \(expand\)$/, "").replace(/provider\[\\"(?:[^"]*\/)?([^"/]+)\\"\]/, "provider.$1");
var parseGraph = (dot) => new Graph([...dot.matchAll(EDGE)].map(([, from2 = "", to = ""]) => [nodeName(from2), nodeName(to)]));

// src/setup/root-module.ts
var RootModule = class {
  directory;
  env;
  providers;
  sources;
  configuration;
  resources;
  /** The latest plan of everything, whose values expressions are evaluated with. */
  latest;
  constructor(engine, { directory, env, providers, sources }) {
    this.directory = directory;
    this.env = env;
    this.providers = providers;
    this.sources = lazy(sources);
    this.configuration = lazy(() => parseConfiguration(this.sources()));
    this.resources = lazy(async () => {
      const [dot, configuration] = await Promise.all([engine.graph(), this.configuration()]);
      return resourceGraphOf(configuration, parseGraph(dot));
    });
  }
  mentions(pattern) {
    return this.sources().some(({ files }) => files.some(({ text }) => pattern.test(text)));
  }
  /** A request to plan in a shadow folder, with these override files added. */
  async overridden(request, overrides) {
    const anchored2 = await anchoredFiles(this.sources().flatMap(({ files }) => files));
    return { ...request, files: new Map([...anchored2, ...request.files ?? [], ...overrides]) };
  }
  async inliner() {
    const [configuration, planValues = NO_VALUES] = await Promise.all([this.configuration(), this.latest?.values()]);
    const instances = new Map(planValues.stored);
    for (const { address, values } of upcomingInstances(planValues))
      instances.set(address, { address, values: { ...instances.get(address)?.values, ...values } });
    return new Inliner(configuration, instances.values());
  }
};

// src/setup/prepare.ts
async function hideVariables({ cwd, env, identity }, { variables, pairs: pairs2 }, recorder) {
  const sources = { directory: cwd, env, pairs: pairs2, files: valuesOf(readWords(variables), "var-file") };
  recorder.hide(secretsOfPairs(pairs2, soundsSecret));
  recorder.hide(await secretVariables(readModuleFiles(cwd, ".", identity.name), sources));
}
async function initialise(setup) {
  await new CliEngine(setup).init().catch((error) => {
    const message = error instanceof RunError && error.failure.reason === "init-failed" && adviceForInit(error.message);
    throw message ? new RunError({ reason: "init-failed", message }) : error;
  });
}
async function standInWorkspace(setup, name) {
  const [top, root] = [path15.join(setup.scratch, "workspace"), fs19.realpathSync(setup.cwd)];
  const files = new Map(stateBindings(root, setup.env).map((file) => [file, null]));
  files.set(overrideFile(".", "backend"), 'terraform {\n  backend "local" {}\n}\n');
  const env = { ...setup.env, ...shadowEnvironment(top, setup.env), TF_WORKSPACE: name };
  const standIn2 = { ...setup, cwd: buildShadow(top, root, files), env, args: setup.args.detached() };
  fs19.mkdirSync(path15.join(standIn2.cwd, "terraform.tfstate.d", name), { recursive: true });
  await initialise(standIn2);
  return standIn2;
}
async function selectWorkspace(setup, name, { command: command2 }) {
  try {
    await new CliEngine(setup).selectWorkspace(name, command2 === "apply");
    return true;
  } catch (error) {
    if (!(error instanceof RunError && /doesn't exist/.test(error.message))) throw error;
    if (command2 === "plan") return false;
    throw new RunError({
      reason: "invalid-input",
      message: `workspace: "${name}" does not exist, so there is nothing to destroy.`
    });
  }
}
async function prepare(settings, host, recorder, scratch) {
  const { workingDirectory: cwd, reviewed, destroy } = settings;
  const inherited = inheritedFlags(host.env, destroy);
  for (const message of inherited.warnings) recorder.warn({ message });
  const review = reviewed ? parseReview(fs19.readFileSync(reviewed, "utf8"), reviewed) : host.review;
  const [{ program, identity, reason }, place] = await Promise.all([
    chooseEngine(settings, host, scratch),
    placeOf(cwd, host.env)
  ]);
  recorder.engine = identity;
  recorder.note(`${TITLES[identity.name]} ${identity.version} (${reason})`);
  const env = engineEnvironment(host.env);
  const inputs = await readInputs(settings, inherited, identity.name, scratch);
  let setup = {
    program,
    identity,
    args: new Arguments(settings, inputs, identity),
    fileNames: inputs.fileNames,
    cwd,
    env,
    scratch,
    signal: host.signal,
    onSecrets: (values) => recorder.hide(values),
    onJson: (json2) => recorder.hideSecretsIn(json2),
    onSlow: (command2, seconds) => recorder.note(`Still running ${identity.name} ${command2} after ${duration(seconds)}`),
    onDebug: (text) => recorder.debug(text)
  };
  const hidden = hideVariables(setup, inputs, recorder);
  await Promise.all([hidden, host.initialised ?? initialise(setup).finally(() => hidden)]);
  const providers = lockedProviders(cwd);
  if (providers.length > 0)
    recorder.note(
      `Providers: ${providers.map(({ source, version }) => `${source.split("/").slice(-2).join("/")} ${version}`).join(", ")}`
    );
  const selected = currentWorkspace(cwd, env);
  const workspace = settings.workspace ?? selected;
  const backend = initialisedBackend(cwd, env);
  recorder.subject = { ...place, workspace, state: stateIdentity(backend, env) };
  const refusal2 = review && mismatch(review, recorder.subject, destroy, settings.reviewBinds === "values");
  if (refusal2) throw new RunError(refusal2);
  const exists = workspace === selected || await selectWorkspace(setup, workspace, settings);
  if (workspace !== "default") recorder.note(`Workspace: ${workspace}${exists ? "" : ", which does not exist yet"}`);
  const localState = backend.type === "local" ? localStateFile(backend, cwd, workspace) : void 0;
  if (!exists) setup = await standInWorkspace(setup, workspace);
  else if (localState && settings.command !== "plan") reserveLocalState(localState);
  else if (localState && !fs19.existsSync(localState))
    setup = { ...setup, args: new Arguments({ ...settings, lock: false }, inputs, identity) };
  const engine = new CliEngine({ ...setup, poolSize: () => poolSize(settings, host, root) });
  const sources = () => readSources(cwd, dataDirectory(cwd, env), identity.name);
  const root = new RootModule(engine, { directory: setup.cwd, env: setup.env, providers, sources });
  const parts = { settings, host, recorder, engine, root };
  const clusters = clustersOf(parts);
  return {
    ...parts,
    clusters,
    clock: systemClock(host.signal),
    review
  };
}

// src/phases/safety/exemptions.ts
var HOLDS_NOTHING = ["null_resource", "terraform_data", "time_sleep"];
var holdsNothing = ({ resources }, address) => HOLDS_NOTHING.includes(typeOf(address)) && !metaOf(resources, address).hasDestroyProvisioner;
var livesOnlyInState = ({ resources }, address) => (HOLDS_NOTHING.includes(typeOf(address)) || /^(random|tls|time)_/.test(typeOf(address))) && !metaOf(resources, address).hasDestroyProvisioner;
function isForbiddenEarly(analysis, change) {
  if (!destroys(change) || holdsNothing(analysis, change.address)) return false;
  if (change.reason === "tainted" && isRelease(change.address)) return false;
  return !analysis.allowEarlyDestroy.some((scope) => covers(scope, change.address));
}

// src/objects/owned.ts
var NO_CHARTS = { planned: /* @__PURE__ */ new Map(), installed: /* @__PURE__ */ new Map() };
var scopeOf2 = ({ kinds = [] }, type2) => (BUILT_IN_KINDS.find((each2) => sameKind(each2, type2)) ?? kinds.find((each2) => sameKind(each2, type2)))?.namespaced;
function placed2(contents, object2, defaultNamespace) {
  const { group, version, kind, name } = object2;
  const namespaced = scopeOf2(contents, object2);
  const namespace = namespaced === false ? void 0 : object2.namespace ?? (namespaced ? defaultNamespace : void 0);
  return { group, version, kind, namespace, name };
}
var asObject = (value) => typeof value === "object" && value !== null ? value : void 0;
function bodyOf2(writer, values) {
  if (writer !== "kubectl") return writer === "server-side" ? asObject(values.manifest) : void 0;
  const body = asObject(objectsIn(textAt(values, "yaml_body") ?? "")[0]?.body());
  const namespace = textAt(values, "override_namespace");
  return body && namespace ? { ...body, metadata: { ...asObject(body.metadata), namespace } } : body;
}
var hasUnknownNamespace = (unknown2) => [["override_namespace"], ["manifest", "metadata", "namespace"], ["metadata", 0, "namespace"]].some(
  (path18) => valueAt(unknown2, ...path18) === true
);
function ofResource(contents, address, values, unknown2) {
  const [writer, object2] = [writerOf(address), objectOf(address, values)];
  if (!writer || !values || !object2?.name) return [];
  const body = lazy(() => bodyOf2(writer, values));
  return [
    {
      address,
      ref: placed2(contents, object2, hasUnknownNamespace(unknown2) ? void 0 : "default"),
      writer,
      kept: values.apply_only === true,
      defines: kindOfCrd({ ...object2, text: textAt(values, "yaml_body_parsed") ?? "", body }),
      body
    }
  ];
}
var ofRelease = (contents, address, values, objects = []) => objects.map((object2) => ({
  address,
  ref: placed2(contents, object2, textAt(values, "namespace")),
  writer: "helm",
  kept: isKept(object2),
  defines: kindOfCrd(object2),
  source: object2.source,
  body: () => asObject(object2.body())
}));
var valuesBefore = ({ planValues }, address) => planValues.planned.get(address)?.before ?? planValues.stored.get(address)?.values;
var everyAddress = ({ planValues }) => [
  .../* @__PURE__ */ new Set([...planValues.planned.keys(), ...planValues.stored.keys()])
];
function ownedBefore(contents, address) {
  const values = valuesBefore(contents, address);
  if (writerOf(address) !== "helm") return ofResource(contents, address, values);
  const release = values ?? contents.planValues.planned.get(address)?.after;
  return ofRelease(contents, address, release, contents.charts.installed.get(address)?.objects);
}
function rehearsed({ charts }, address) {
  const chart = charts.planned.get(address);
  const isUpgrade = charts.installed.has(address);
  return chart?.unrehearsed || chart?.lacksValues && isUpgrade ? void 0 : chart;
}
function ownedAfter(contents, address) {
  const planned = contents.planValues.planned.get(address);
  if (!planned) return ownedBefore(contents, address);
  if (writerOf(address) !== "helm") return ofResource(contents, address, planned.after, planned.unknown);
  if (!planned.after) return [];
  const objects = rehearsed(contents, address)?.objects.filter((object2) => !isHook(object2));
  if (objects) return ofRelease(contents, address, planned.after, objects);
  const [from2, to] = [textAt(planned.before, "namespace"), textAt(planned.after, "namespace")];
  return ownedBefore(contents, address).map(
    (object2) => from2 && object2.ref.namespace === from2 ? { ...object2, ref: { ...object2.ref, namespace: to } } : object2
  );
}
function declaredKinds(contents, address) {
  const planned = contents.planValues.planned.get(address);
  if (!planned) return [];
  if (writerOf(address) !== "helm") return ownedAfter(contents, address).flatMap(({ defines }) => defines ?? []);
  const { objects = [], crds = [], changes = [] } = contents.charts.planned.get(address) ?? {};
  const written = new Set(changes.filter(({ ref }) => isCrd(ref)).map(({ ref }) => ref.name));
  const fromFolder = crds.filter(({ name }) => planned.before === void 0 || written.has(name));
  return [...objects, ...fromFolder].flatMap((object2) => kindOfCrd(object2) ?? []);
}
var nameKey = ({ ref }) => JSON.stringify([isBuiltIn(ref) ? "" : ref.group, ref.kind, ref.name]);
var inSamePlace = (a, b) => a.namespace === b.namespace || !isBuiltIn(a) && !(a.namespace && b.namespace);
function lookUpIn(all) {
  const byName = groupBy(all, nameKey);
  return (object2) => (byName.get(nameKey(object2)) ?? []).filter(({ ref }) => inSamePlace(object2.ref, ref));
}
var removes = ({ planValues }, change) => change.action === "replace" || change.action === "delete" && !planValues.planned.get(change.address)?.after;
function deletedBy(contents, change) {
  const { address } = change;
  if (destroys(change))
    return removes(contents, change) ? ownedBefore(contents, address).filter(({ kept: kept2 }) => !kept2) : [];
  const deletes = rehearsed(contents, address)?.changes.filter(({ action }) => action === "delete") ?? [];
  const isDeleted = lookUpIn(deletes);
  return deletes.length > 0 ? ownedBefore(contents, address).filter((each2) => isDeleted(each2).length > 0) : [];
}

// src/phases/select/installers.ts
var INSTALLING_TYPES = /addon|extension|hub_feature|^(flux|argocd|kustomization|kapp|carvel|k8s|shell|helmfile)_|^rancher2_app/;
function declares(known2, address, blocker) {
  if (!blocker.addresses.slice(0, 1).every((user) => onSameCluster(known2, address, user))) return false;
  if (blocker.cause === "namespace") {
    const values = known2.planValues.planned.get(address)?.after;
    return values?.create_namespace === true && values.namespace === blocker.namespace || ownedAfter(known2, address).some(({ ref }) => isNamespace(ref) && ref.name === blocker.namespace);
  }
  const type2 = gvkOf(blocker);
  return declaredKinds(known2, address).some((kind) => !type2 || isOfKind(type2, kind));
}
var isInert = ({ exact, objects }) => exact && !objects.some(
  (object2) => isHook(object2) && !isCrd(object2) || isWorkload(object2) || !isBuiltIn(object2) || object2.kind === "APIService"
);
function mayInstall({ resources, planValues, charts }, address) {
  const { hasProvisioner, provider } = metaOf(resources, address);
  if (hasProvisioner || INSTALLING_TYPES.test(typeOf(address))) return true;
  const chart = charts.planned.get(address);
  if (isRelease(address)) return !chart || !isInert(chart);
  if (!talksToCluster(provider)) return false;
  const object2 = objectOf(address, planValues.planned.get(address)?.after);
  return object2 ? !isBuiltIn(object2) || isWorkload(object2) || object2.kind === "APIService" : isManifest(address);
}
var CRD_RIGHTS = /customresourcedefinitions|cluster-admin|["']\*["']/;
function mayRewriteCrds(known2, address) {
  const chart = known2.charts.planned.get(address);
  const grants = ({ objects }) => objects.some(({ kind, text }) => /^ClusterRole(Binding)?$/.test(kind) && CRD_RIGHTS.test(text));
  return mayInstall(known2, address) && (!chart?.exact || grants(chart));
}
var bringsKinds = (known2, address) => isRelease(address) || declaredKinds(known2, address).length > 0 || mayInstall(known2, address);
var Rank = { none: 0, possible: 1, release: 2, mentioned: 3, declared: 4 };
function rank(known2, { address, action }, blocker, linked = false) {
  if (!["create", "update", "replace"].includes(action)) return Rank.none;
  if (declares(known2, address, blocker)) return Rank.declared;
  const type2 = gvkOf(blocker);
  const mayBring = blocker.cause === "field" ? mayRewriteCrds : mayInstall;
  if (isRelease(address)) {
    if (linked) return Rank.release;
    if (!mayBring(known2, address)) return Rank.none;
    const mentions = type2?.group && known2.charts.planned.get(address)?.objects.some(({ text }) => text.includes(type2.group));
    return mentions ? Rank.mentioned : Rank.release;
  }
  const object2 = objectOf(address, known2.planValues.planned.get(address)?.after);
  const isUnrelatedEdit = !linked && action === "update" && object2 !== void 0 && !isBuiltIn(object2);
  return !isUnrelatedEdit && mayBring(known2, address) ? Rank.possible : Rank.none;
}

// src/phases/select/cures.ts
var freshChanges = ({ changes, attempted }) => changes.filter(({ address }) => !attempted.has(address));
function changedAncestors(analysis, nodes) {
  const upstream = analysis.resources.graph.upstream(nodes);
  return freshChanges(analysis).filter((change) => altersValues(change) && upstream.has(blockOf(change.address)));
}
function providerChanges(analysis, addresses) {
  const providers = addresses.map((address) => metaOf(analysis.resources, address).provider.id);
  return changedAncestors(analysis, providers).filter(({ address }) => !hasPendingProviderConfig(analysis, address));
}
function best(analysis, changes, blocker, linked = false) {
  const ranked = changes.map((change) => ({ change, rank: rank(analysis, change, blocker, linked) }));
  const top = ranked.reduce((highest, each2) => Math.max(highest, each2.rank), Rank.none);
  return top === Rank.none ? [] : ranked.filter((each2) => each2.rank === top).map(({ change }) => change);
}
var isSteady = ({ resources }, { address }) => !metaOf(resources, address).volatile;
function preferSteady(analysis, changes) {
  const steady = changes.filter((change) => isSteady(analysis, change));
  return steady.length > 0 ? steady : changes;
}
function installers(analysis, blocker, blocks) {
  const blocked = new Set(blocker.addresses);
  const candidates = freshChanges(analysis).filter(({ address }) => !blocked.has(address));
  const declaring = candidates.filter((change) => rank(analysis, change, blocker) === Rank.declared);
  const upstream = analysis.resources.graph.upstream(blocks);
  const isLinked = ({ address }) => upstream.has(blockOf(address));
  if (declaring.length > 0)
    return {
      changes: preferSteady(analysis, declaring.some(isLinked) ? declaring.filter(isLinked) : declaring),
      need: "any"
    };
  const linked = best(analysis, candidates.filter(isLinked), blocker, true);
  const delivering = [...analysis.installed].some((address) => upstream.has(blockOf(address)));
  if (linked.length > 0) return { changes: preferSteady(analysis, linked), need: delivering ? "guess" : "any" };
  const steady = delivering ? [] : candidates.filter((change) => isSteady(analysis, change));
  return { changes: best(analysis, steady, blocker), need: "guess" };
}
function keyChanges2(analysis, block2) {
  const ancestors = changedAncestors(analysis, [block2]);
  const sources = new Set(analysis.resources.flow.keySources(block2));
  const read3 = ancestors.filter(({ address }) => sources.has(blockOf(address)));
  return preferSteady(analysis, read3.length > 0 ? read3 : ancestors);
}
function cureFor(analysis, blocker) {
  const forProviders = providerChanges(analysis, blocker.addresses);
  if (forProviders.length > 0 || blocker.cause === "provider") return { changes: forProviders, need: "all" };
  const blocks = blocker.addresses.map(blockOf);
  if (blocker.cause === "keys")
    return { changes: unique(unique(blocks).flatMap((block2) => keyChanges2(analysis, block2))), need: "any" };
  if (blocker.cause === "token") return { changes: [], need: "guess" };
  return installers(analysis, blocker, blocks);
}
var NO_CLUSTER = /^(time|tls|local|null|vault)_|iam|_token|_key$|password|secret|role|policy|access_entry|node_?(group|pool)/;
var replacesCluster = (analysis, addresses) => providerChanges(analysis, addresses).some(
  (change) => destroys(change) && !holdsNothing(analysis, change.address) && !NO_CLUSTER.test(typeOf(change.address))
);
function falselyGone(analysis, releases) {
  const addresses = releases.filter((address) => hasPendingProviderConfig(analysis, address));
  if (addresses.length === 0 || replacesCluster(analysis, addresses)) return [];
  const summary2 = "The provider reports this release as gone, while its own configuration is still unknown";
  return [{ cause: "provider", addresses, diagnostic: { severity: "error", summary: summary2, detail: "" } }];
}
var unknowable = (analysis) => analysis.blockers.filter(
  ({ cause, addresses }) => cause === "keys" && addresses.length > 0 && changedAncestors(analysis, addresses.map(blockOf)).length === 0
);
var undeclared = (analysis) => analysis.blockers.filter(
  (blocker) => ["kind", "stale", "field"].includes(blocker.cause) && !analysis.changes.some(({ address, action }) => action !== "delete" && declares(analysis, address, blocker))
);

// src/phases/safety/blind-upgrades.ts
var VALUES2 = ["values", "set", "set_list", "set_sensitive"];
var hasUnknownValues = ({ planValues }, { address }) => VALUES2.some((name) => hasUnknown(valueAt(planValues.planned.get(address)?.unknown, name)));
var blindUpgrades = (contents, changes) => changes.filter(
  (change) => change.action === "update" && hasUnknownValues(contents, change) && contents.charts.installed.get(change.address)?.objects.some((object2) => isCrd(object2) && !isKept(object2))
);
function sourcesOfValues(analysis, constraints, changes) {
  const sources = blindUpgrades(analysis, changes).flatMap((upgrade) => {
    const phase = constraints.closure(changedAncestors(analysis, [blockOf(upgrade.address)]));
    const isFree = (change) => constraints.allows(change) && !metaOf(analysis.resources, change.address).volatile && blindUpgrades(analysis, [change]).length === 0;
    return phase.every(isFree) ? phase : [];
  });
  return constraints.closure(sources);
}

// src/phases/safety/generated.ts
function sharedValues({ resources }, changes) {
  return resources.generated.flatMap(({ source, readers }) => {
    const isEphemeral = /(^|\.)ephemeral\./.test(source);
    const reading = changes.filter(({ address }) => readers.includes(blockOf(address)));
    const bindsUpdates = isEphemeral || reading.some(creates);
    const given = reading.filter((change) => creates(change) || bindsUpdates && change.action === "update");
    const home = /^(module\.[^.]+\.)*/.exec(source)?.[0] ?? "";
    const instanceOf = ({ address }) => modulePrefix(parseAddress(address).modules.slice(0, parseAddress(home).modules.length));
    const allInside = readers.every((block2) => block2.startsWith(home));
    return [...groupBy(given, allInside ? instanceOf : () => "").values()].map((group) => ({ source, readers: group }));
  });
}
function splitValues(analysis, phase) {
  const { deferred, planValues, previewed: previewed2 } = analysis;
  const taken = new Set(phase.map(({ address }) => address));
  const stored = new Set([...planValues.stored.keys()].map(blockOf));
  const unseen = [...deferred.keys()].filter((block2) => !stored.has(block2));
  const later = previewed2 ?? unseen.map((address) => ({ address, action: "create" }));
  const pending = [...analysis.changes, ...later].filter(
    ({ address }) => !taken.has(address) && !analysis.attempted.has(address)
  );
  return sharedValues(analysis, [...phase, ...pending]).map(({ source, readers }) => {
    const addresses = [...new Set(readers.map(({ address }) => address))];
    return {
      source,
      early: addresses.filter((each2) => taken.has(each2)),
      late: addresses.filter((each2) => !taken.has(each2))
    };
  }).filter(({ early, late }) => early.length > 0 && late.length > 0);
}

// src/phases/safety/edges.ts
var node = (address) => `change ${address}`;
var wholeOf = (block2) => `all ${block2}`;
var formerDependents = (resource) => `dependents ${resource}`;
var deletesOf = (resource) => `deletes ${resource}`;
function dependencyEdges({ resources, changes }) {
  return [
    ...resources.graph.edges,
    ...resources.graph.edges.map(([from2, to]) => [from2, wholeOf(to)]),
    ...changes.flatMap(({ address }) => [
      [node(address), blockOf(address)],
      [wholeOf(blockOf(address)), node(address)]
    ])
  ];
}
function storedDependencies({ planValues }, address) {
  const prefix = modulePrefix(parseAddress(address).modules);
  const ownModule = blockOf(prefix);
  return (planValues.stored.get(address)?.dependsOn ?? []).map(
    (block2) => modulePrefix(parseAddress(block2).modules) === ownModule ? prefix + block2.slice(ownModule.length) : block2
  );
}
var dependencyNames = (address) => [blockOf(address), resourceOf(address)];
function deleteOrderEdges(analysis, trusted) {
  const deletesFirst2 = ({ address, action, reason }) => action === "delete" || action === "replace" && reason !== "tainted" && !analysis.planValues.planned.get(address)?.createsFirst && !livesOnlyInState(analysis, address);
  const deletes = trusted.filter(deletesFirst2).flatMap(({ address }) => [
    ...storedDependencies(analysis, address).map((name) => [formerDependents(name), node(address)]),
    ...dependencyNames(address).map((name) => [deletesOf(name), node(address)])
  ]);
  const storedBlocks = new Set([...analysis.planValues.stored.keys()].map(blockOf));
  const formerNames = ({ address, action }) => action === "create" && !storedBlocks.has(blockOf(address)) ? [] : dependencyNames(address);
  const changed = trusted.filter((change) => altersValues(change) && !(change.action === "update" && holdsNothing(analysis, change.address))).flatMap(({ address, action }) => [
    ...formerNames({ address, action }).map((name) => [node(address), formerDependents(name)]),
    ...(action === "delete" ? [] : storedDependencies(analysis, address)).map(
      (name) => [node(address), deletesOf(name)]
    )
  ]);
  return [...deletes, ...changed];
}
function droppedKinds(analysis, trusted, leaving) {
  const objects = leaving.filter(destroys).flatMap(({ address }) => ownedBefore(analysis, address));
  return trusted.flatMap((change) => deletedBy(analysis, change)).flatMap(
    ({ address, defines }) => objects.filter(({ ref }) => defines && isOfKind(ref, defines)).map((each2) => [address, each2.address])
  );
}
var sharedValueEdges = (analysis, trusted) => sharedValues(analysis, trusted).flatMap(
  ({ readers }) => readers.map(({ address }, index2) => [node(address), node(readers.at(index2 - 1)?.address ?? address)])
);
var mustCreateFirst = (analysis, { address, action }) => action === "replace" && analysis.planValues.planned.get(address)?.createsFirst === true && !holdsNothing(analysis, address);
function carriedAlong(analysis, change) {
  const { resources, deferred } = analysis;
  if (!mustCreateFirst(analysis, change)) return [];
  return [...resources.graph.downstream([blockOf(change.address)])].filter(
    (block2) => resources.blocks.has(block2) && !deferred.has(block2)
  );
}
function losesOrder(analysis, change) {
  const { resources, deferred } = analysis;
  if (!mustCreateFirst(analysis, change)) return false;
  const own = blockOf(change.address);
  const declaring = [own, ...resources.graph.downstream([own])].filter(
    (block2) => resources.blocks.get(block2)?.createBeforeDestroy
  );
  return declaring.length > 0 && declaring.every((block2) => block2 !== own && deferred.has(block2));
}
var edgesOf = (analysis, trusted, pairs2) => [
  ...dependencyEdges(analysis),
  ...deleteOrderEdges(analysis, trusted),
  ...sharedValueEdges(analysis, trusted),
  ...pairs2.map(([from2, to]) => [node(from2), node(to)]),
  ...trusted.flatMap(
    (change) => carriedAlong(analysis, change).map((block2) => [node(change.address), wholeOf(block2)])
  )
];

// src/objects/records.ts
var RECORD = { group: "helm.sh", kind: "release" };
var isRecord = (ref) => sameKind(ref, RECORD);
function recordOf(address, values) {
  const [name, namespace] = [textAt(values, "name"), textAt(values, "namespace")];
  if (!isRelease(address) || !name) return [];
  return [{ address, ref: { ...RECORD, name, namespace }, writer: "helm", kept: false, body: () => void 0 }];
}
var recordBefore = (contents, address) => recordOf(address, valuesBefore(contents, address));
function recordAfter(contents, address) {
  const planned = contents.planValues.planned.get(address);
  return planned ? recordOf(address, planned.after) : recordBefore(contents, address);
}
var recordDeletedBy = (contents, change) => removes(contents, change) ? recordBefore(contents, change.address) : [];
var recordNamedBy = ({ annotations }) => ({
  ...RECORD,
  name: annotations["meta.helm.sh/release-name"] ?? "",
  namespace: annotations["meta.helm.sh/release-namespace"]
});

// src/phases/safety/names.ts
var NAMING = ["name", "bucket", "filename", "identifier", "function_name", "account_id", "secret_id", "path"];
function outsideName(address, values) {
  if (writerOf(address)) return void 0;
  const name = NAMING.map((attribute2) => textAt(values, attribute2)).find(Boolean);
  return name && JSON.stringify([typeOf(address), name]);
}
function nameClashes(analysis, trusted) {
  const { planValues, deferred, previewed: previewed2 } = analysis;
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address));
  const leavingLater = previewed2 && new Set(previewed2.filter(destroys).map(({ address }) => address));
  const mayLeaveLater = (address) => deferred.has(blockOf(address)) && !planValues.planned.has(address) && !isData(address) && (leavingLater?.has(address) ?? true);
  const holders = [...planValues.stored.values()].filter(
    ({ address }) => leaving.has(address) || mayLeaveLater(address)
  );
  const sameObject = lookUpIn([
    ...holders.flatMap(({ address }) => [...recordBefore(analysis, address), ...ownedBefore(analysis, address)]),
    ...trusted.filter(({ action }) => action === "update").flatMap((change) => deletedBy(analysis, change))
  ]);
  const byName = groupBy(holders, ({ address, values }) => outsideName(address, values));
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address)
  );
  const rivalsOf = (address) => {
    const planned = planValues.planned.get(address);
    if (!planned) return byType.get(typeOf(address)) ?? [];
    const name = outsideName(address, planned.after);
    if (name) return byName.get(name) ?? [];
    return [...recordAfter(analysis, address), ...ownedAfter(analysis, address)].flatMap(sameObject).filter((holder) => onSameCluster(analysis, address, holder.address));
  };
  return trusted.filter((change) => creates(change) || change.action === "update" && isRelease(change.address)).flatMap(({ address }) => rivalsOf(address).map((holder) => [address, holder.address])).filter(([creator, holder]) => creator !== holder);
}

// src/phases/safety/constraints.ts
var PhaseConstraints = class {
  #analysis;
  #graph;
  #clashes;
  #stranded;
  #forbidden;
  #disordered;
  #unavailable;
  constructor(analysis) {
    const { changes, blockers, previewed: previewed2 = [] } = analysis;
    const trusted = changes.filter(({ address }) => !hasPendingProviderConfig(analysis, address));
    const visible = new Set(addressesOf(changes));
    this.#analysis = analysis;
    this.#clashes = nameClashes(analysis, trusted);
    const deferred = previewed2.filter(({ address }) => !visible.has(address));
    this.#stranded = droppedKinds(analysis, trusted, deferred);
    const pairs2 = [...this.#clashes, ...this.#stranded];
    this.#graph = new Graph(edgesOf(analysis, trusted, [...pairs2, ...droppedKinds(analysis, trusted, trusted)]));
    const hidden = pairs2.filter(([, holder]) => !visible.has(holder)).map(([, address]) => ({ address, action: "delete" }));
    this.#forbidden = [...trusted.filter((change) => isForbiddenEarly(analysis, change)), ...hidden];
    this.#disordered = trusted.filter((change) => losesOrder(analysis, change));
    const unsettled = changes.filter(({ address }) => hasPendingProviderConfig(analysis, address));
    const blocked = blockers.flatMap(({ addresses }) => addresses).filter((address) => visible.has(address));
    this.#unavailable = this.#reaching([
      ...[...this.#forbidden, ...this.#disordered, ...unsettled].map(({ address }) => address),
      ...blocked
    ]);
  }
  #reaching(addresses) {
    const nodes = addresses.map(node);
    return /* @__PURE__ */ new Set([...nodes, ...this.#graph.downstream(nodes)]);
  }
  #reached(seeds) {
    const nodes = seeds.map(({ address }) => node(address));
    return /* @__PURE__ */ new Set([...nodes, ...this.#graph.upstream(nodes)]);
  }
  /** Whether an early phase may hold this change, and all that comes with it. */
  allows({ address }) {
    return !this.#unavailable.has(node(address));
  }
  /** The candidates that bring none of `unwanted` with them. */
  without(candidates, unwanted) {
    const tied = this.#reaching(addressesOf(unwanted));
    return candidates.filter(({ address }) => !tied.has(node(address)));
  }
  /** The seeds, and all that comes with them. */
  closure(seeds) {
    const reached = this.#reached(seeds);
    return this.#analysis.changes.filter(({ address }) => reached.has(node(address)));
  }
  violations(seeds) {
    const { changes, planValues, resources } = this.#analysis;
    const reached = this.#reached(seeds);
    const isReached = ({ address }) => reached.has(node(address));
    const members = new Map(changes.filter(isReached).map(({ address }) => [blockOf(address), address]));
    const creators = new Map(
      this.#clashes.filter(([address]) => isReached({ address })).map(([creator, holder]) => [holder, creator])
    );
    const explained = (change) => {
      const [remover] = this.#stranded.find(([address, holder]) => holder === change.address && isReached({ address })) ?? [];
      if (remover) return { change, why: "hidden-kind", other: remover };
      const creator = creators.get(change.address);
      if (creator) return { change, why: changes.includes(change) ? "name" : "hidden-name", other: creator };
      const dependenciesOf = (address) => planValues.stored.get(address)?.dependsOn ?? [];
      const block2 = blockOf(change.address);
      const parent = dependenciesOf(change.address).map((each2) => members.get(each2)).find(Boolean);
      const configured = resources.graph.upstream([...members.keys()].filter((each2) => each2 !== block2)).has(block2);
      const isNeeded = change.action === "replace" && (configured || seeds.includes(change));
      if (parent && !isNeeded) return { change, why: "dependent", other: parent };
      const child = configured ? void 0 : [...members.values()].find((each2) => dependenciesOf(each2).includes(block2));
      return child ? { change, why: "dependency", other: child } : { change, why: "needed" };
    };
    return [
      ...this.#forbidden.filter(isReached).map(explained),
      ...this.#disordered.filter(isReached).map((change) => ({ change, why: "order" }))
    ];
  }
};

// src/objects/operators.ts
var textsAt = (value, key) => {
  const list = valueAt(value, key);
  return Array.isArray(list) ? list.map(String) : [];
};
function kindsControlledBy({ ref, body }) {
  const rules = isBuiltIn(ref) && /^(Cluster)?Role$/.test(ref.kind) ? body()?.rules : void 0;
  return (Array.isArray(rules) ? rules : []).filter((rule) => textsAt(rule, "verbs").some((verb) => ["update", "patch", "*"].includes(verb))).flatMap((rule) => {
    const plurals = textsAt(rule, "resources").flatMap(
      (name) => /^([^*]+)\/(?:status|finalizers)$/.exec(name)?.[1] ?? []
    );
    const groups = textsAt(rule, "apiGroups").filter((group) => !isBuiltIn({ group, kind: "" }));
    return groups.flatMap((group) => plurals.map((plural2) => ({ group, plural: plural2 })));
  });
}
function kindsDefinedBy(contents, address) {
  const files = [...contents.charts.installed.get(address)?.files ?? []].filter(([path18]) => path18.startsWith("crds/"));
  return [
    ...ownedBefore(contents, address).flatMap(({ defines }) => defines ?? []),
    ...files.flatMap(([, data]) => objectsIn(Buffer.from(data, "base64").toString())).flatMap((crd) => kindOfCrd(crd) ?? [])
  ];
}
var runsWorkloads = (contents, address) => ownedBefore(contents, address).some(({ ref }) => isWorkload(ref));
var operatedKinds = (contents, address) => uniqueBy(
  [...kindsDefinedBy(contents, address), ...ownedBefore(contents, address).flatMap(kindsControlledBy)],
  ({ group, plural: plural2 }) => `${plural2}.${group}`
);

// src/phases/safety/teardown.ts
var customGroupsOf = (contents, address) => unique(ownedBefore(contents, address).flatMap(({ ref }) => isBuiltIn(ref) ? [] : [ref.group]));
function mayBeOperator(contents, address) {
  if (runsWorkloads(contents, address) || ownedBefore(contents, address).some(({ ref }) => isCrd(ref))) return true;
  const { hasCrdsFolder: hasCrdsFolder2, hasSubcharts: hasSubcharts2 } = contents.charts.installed.get(address) ?? {};
  return isRelease(address) && (hasCrdsFolder2 || hasSubcharts2 || customGroupsOf(contents, address).length === 0);
}
function holdersAmong(contents, deletes) {
  const operated = memoize((address) => operatedKinds(contents, address).map(({ group }) => group));
  const held = deletes.flatMap(
    (address) => customGroupsOf(contents, address).filter((group) => !operated(address).includes(group)).map((group) => ({ address, group }))
  );
  const all = unique(addressesOf(held));
  const candidates = all.filter((address) => mayBeOperator(contents, address));
  if (candidates.length === 0) return { all, ready: all };
  const known2 = new Set(deletes.filter((address) => runsWorkloads(contents, address)).flatMap(operated));
  const hasSubcharts2 = (address) => contents.charts.installed.get(address)?.hasSubcharts === true;
  const othersOf = (address) => held.filter((each2) => each2.address !== address);
  const isOperator = (address) => othersOf(address).some(({ group }) => operated(address).includes(group));
  const isSuspect = (address) => candidates.includes(address) && othersOf(address).some(({ group }) => !known2.has(group));
  const rankOf = (address) => isOperator(address) ? 3 : isSuspect(address) ? hasSubcharts2(address) ? 2 : 1 : 0;
  const ranks = groupBy(all, rankOf);
  return { all, ready: ranks.get(Math.min(...ranks.keys())) ?? [] };
}
function deleteFirst(contents, changes) {
  const deletes = addressesOf(changes.filter((change) => change.action === "delete" && removes(contents, change)));
  if (deletes.length < 2) return [];
  const { all: holders, ready } = holdersAmong(contents, deletes);
  const holding = new Set(holders);
  const operators = deletes.filter((address) => !holding.has(address) && mayBeOperator(contents, address));
  const beneath = (dependents) => {
    const names = new Set(dependents.flatMap((address) => storedDependencies(contents, address)));
    return (address) => dependencyNames(address).some((name) => names.has(name));
  };
  const beneathOperators = beneath(operators);
  const beneathHolders = beneath(holders.filter((address) => !waitsForDelete(address)));
  const leavesOf3 = (addresses) => addresses.filter((address) => !beneathHolders(address));
  const outermost = (addresses) => leavesOf3(addresses).filter((each2) => !beneathOperators(each2));
  const first = [outermost(ready), leavesOf3(ready), outermost(holders), leavesOf3(holders)].find(({ length }) => length > 0) ?? [];
  const isDestroy = deletes.length === changes.length && [...contents.planValues.planned.values()].every(({ after }) => !after);
  const later = new Set([...operators, ...holders].map(blockOf));
  const matters = isDestroy || operators.length > 0 || first.length < holders.length && later.size > 1;
  return matters && first.length < deletes.length ? first : [];
}
function removedOperators2(contents, changes) {
  const deleted = changes.flatMap((change) => deletedBy(contents, change));
  if (!deleted.some(({ ref }) => isWorkload(ref))) return [];
  const addresses = everyAddress(contents);
  const after = addresses.flatMap((address) => ownedAfter(contents, address));
  const heirsOf = lookUpIn(after);
  const stopped = new Set(addressesOf(deleted.filter((each2) => isWorkload(each2.ref) && heirsOf(each2).length === 0)));
  if (stopped.size === 0) return [];
  const running = new Set(addressesOf(after.filter(({ ref }) => isWorkload(ref))));
  const nameOf2 = ({ plural: plural2, group }) => `${plural2}.${group}`;
  const excluded = new Set(
    [
      ...deleted.flatMap(({ defines }) => defines ?? []),
      ...after.flatMap(kindsControlledBy),
      ...[...running].flatMap((address) => declaredKinds(contents, address))
    ].map(nameOf2)
  );
  return unique(addressesOf(deleted)).filter((address) => isRelease(address) ? stopped.has(address) && !running.has(address) : true).map((address) => ({
    address,
    kinds: operatedKinds(contents, address).filter((kind) => !excluded.has(nameOf2(kind)))
  })).filter(({ kinds }) => kinds.length > 0);
}

// src/phases/select/targets.ts
function collapse(chosen, all, mayWiden) {
  const taken = new Set(chosen);
  const partly = new Set(all.filter(({ address }) => !taken.has(address)).map(({ address }) => resourceOf(address)));
  return [...groupBy(taken, resourceOf)].flatMap(
    ([resource, instances]) => !partly.has(resource) && mayWiden(resource) ? [resource] : instances
  );
}
var withinTargets = (targets, resource) => targets.length === 0 || targets.some((target) => covers(target, resource));
function pulledIn(analysis, targets, changes) {
  const skipped = addressesOf(changes.filter(altersValues)).filter(
    (address) => address !== blockOf(address) && !withinTargets(targets, address)
  );
  const blocks = new Set(skipped.map(blockOf));
  const instances = [...skipped, ...analysis.planValues.planned.keys()].filter((each2) => blocks.has(blockOf(each2)));
  return unique(instances.map(resourceOf)).filter((resource) => withinTargets(analysis.targets, resource));
}
function targetsFor(analysis, changes) {
  const { resources, deferred, targets } = analysis;
  const ordering = changes.flatMap((change) => carriedAlong(analysis, change)).filter((block2) => metaOf(resources, block2).createBeforeDestroy && withinTargets(targets, block2));
  const implied = resources.graph.upstream(
    changes.filter(({ action }) => action !== "delete").map(({ address }) => blockOf(address))
  );
  const deleting = new Set(changes.filter(({ action }) => action === "delete").map(({ address }) => blockOf(address)));
  const named = changes.filter(({ address }) => deleting.has(blockOf(address)) || !implied.has(blockOf(address)));
  const mayWiden = (resource) => !deferred.has(blockOf(resource)) && withinTargets(targets, resource);
  const own = unique([...collapse(addressesOf(named), analysis.changes, mayWiden), ...ordering]);
  return [...own, ...pulledIn(analysis, own, changes)];
}

// src/phases/safety/repeats.ts
function replacedAgain(changes, state) {
  const asked = new Set(toReplace(state));
  return changes.filter(
    ({ address, action, reason }) => action === "replace" && reason !== "tainted" && !asked.has(address) && state.applied.has(address) && state.created.has(address)
  );
}
var declarationOf = (resources, { address }) => JSON.stringify([metaOf(resources, address).location, blockOf(address).split(".").slice(-2)]);
function editsOfVolatileBlocks(resources, changes, phase) {
  const volatile = new Set(
    phase.filter(({ address }) => metaOf(resources, address).volatile).map((change) => declarationOf(resources, change))
  );
  return changes.filter(
    (change) => volatile.size > 0 && updatesOrReplaces(change) && volatile.has(declarationOf(resources, change))
  );
}
function leftToRepeat(resources, all, phase) {
  const taken = new Set(addressesOf(phase));
  const later = all.filter(({ address, action }) => action === "replace" && !taken.has(address));
  const provisioned = phase.filter((change) => creates(change) && metaOf(resources, change.address).hasProvisioner);
  return editsOfVolatileBlocks(resources, later, provisioned);
}
function blocksToFreeze(resources, changes, state) {
  const created2 = new Set([...state.created].map(blockOf));
  const sharing = new Set(
    resources.generated.flatMap(({ readers }) => readers.some((block2) => created2.has(block2)) ? [] : readers)
  );
  const updatedAgain = changes.filter(
    ({ address, action }) => action === "update" && state.applied.has(address) && metaOf(resources, address).volatile && !sharing.has(blockOf(address))
  );
  const repeats = /* @__PURE__ */ new Set([...replacedAgain(changes, state), ...updatedAgain]);
  return [...groupBy(changes.filter(updatesOrReplaces), (change) => declarationOf(resources, change)).values()].flatMap(
    (group) => {
      const address = blockOf(group[0]?.address ?? "");
      const { location } = metaOf(resources, address);
      return location && group.every((change) => repeats.has(change)) ? [{ address, location }] : [];
    }
  );
}

// src/phases/select/neighbours.ts
var NEIGHBOURS = /^(Namespace|Secret|ConfigMap|ServiceAccount)$/;
var mayBeNeighbour = (address) => isManifest(address) || NEIGHBOURS.test(typedKind(address)?.kind ?? "");
function namesIn({ planValues, charts }, members) {
  const texts = members.flatMap(({ address }) => {
    const values = planValues.planned.get(address)?.after;
    if (objectOf(address, values)?.kind === "CustomResourceDefinition") return [];
    const objects = charts.planned.get(address)?.objects.filter(({ kind }) => kind !== "CustomResourceDefinition") ?? [];
    return [JSON.stringify(values ?? {}).replaceAll("\\n", " "), ...objects.map(({ text }) => text)];
  });
  return new Set(texts.flatMap((text) => text.match(/[a-z0-9][a-z0-9.-]*/g) ?? []));
}
function namedNeighbours(analysis, members, others) {
  const candidates = others.flatMap((change) => {
    const object2 = objectOf(change.address, analysis.planValues.planned.get(change.address)?.after);
    return change.action === "create" && object2 && NEIGHBOURS.test(object2.kind) ? [{ change, object: object2 }] : [];
  });
  if (candidates.length === 0) return [];
  const owned = members.flatMap(({ address }) => [...recordAfter(analysis, address), ...ownedAfter(analysis, address)]);
  const namespaces = new Set(owned.map(({ ref }) => ref.namespace ?? "default"));
  const names = namesIn(analysis, members);
  const isNamed = ({ kind, name, namespace = "default" }) => kind === "Namespace" ? namespaces.has(name) : namespaces.has(namespace) && names.has(name);
  return candidates.filter(({ object: object2 }) => isNamed(object2)).map(({ change }) => change);
}

// src/phases/select/propose.ts
function blockMates(analysis, cures) {
  const workloads = addressesOf(cures).filter(
    (address) => hasBody(address) && declaredKinds(analysis, address).length === 0
  );
  const blocks = new Set(workloads.map(blockOf));
  return freshChanges(analysis).filter(({ address }) => blocks.has(blockOf(address)));
}
function unblockedObjects(analysis, cures) {
  if (analysis.installed.size === 0 || !cures.some(({ address }) => isRelease(address))) return [];
  return freshChanges(analysis).filter(({ address, action }) => {
    const object2 = manifestObject(address, analysis.planValues.planned.get(address)?.after);
    return action === "create" && needsSchema(address) && object2 !== void 0 && !isBuiltIn(object2);
  });
}
function harmless(analysis, constraints, candidates, phase) {
  const taken = new Set(phase);
  const costly = analysis.changes.filter(
    (change) => !taken.has(change) && (destroys(change) || metaOf(analysis.resources, change.address).volatile)
  );
  return constraints.without(candidates, costly).filter((change) => constraints.allows(change));
}
function plainCreates(analysis, constraints, phase) {
  const taken = new Set(phase);
  const leaving = new Set(analysis.changes.filter(destroys).map(({ address }) => typeOf(address)));
  const isPlain = ({ address, action }) => {
    const { provider, hasProvisioner, volatile, volatileByCaller } = metaOf(analysis.resources, address);
    const special = talksToCluster(provider) || hasProvisioner || volatile && !volatileByCaller || holdsNothing(analysis, address);
    return action === "create" && !special && !leaving.has(typeOf(address));
  };
  const others = analysis.changes.filter((change) => !taken.has(change) && !isPlain(change));
  return constraints.without(freshChanges(analysis).filter(isPlain), others).filter((change) => constraints.allows(change));
}
function withNeighbours(analysis, constraints, phase) {
  const taken = new Set(phase);
  const named = namedNeighbours(
    analysis,
    phase,
    freshChanges(analysis).filter((change) => !taken.has(change))
  );
  const more = harmless(analysis, constraints, named, phase);
  return more.length > 0 ? withNeighbours(analysis, constraints, constraints.closure([...phase, ...more])) : phase;
}
function propose(analysis, constraints, cures) {
  if (cures.length === 0) return void 0;
  const blocked = analysis.blockers.flatMap(({ addresses }) => addresses.map(blockOf));
  const needed = constraints.closure(cures);
  const twins = editsOfVolatileBlocks(analysis.resources, freshChanges(analysis), needed);
  const core2 = constraints.closure([...needed, ...twins.filter((change) => constraints.allows(change))]);
  const optional2 = [
    ...changedAncestors(analysis, blocked),
    ...blockMates(analysis, cures),
    ...unblockedObjects(analysis, cures)
  ];
  const linked = withNeighbours(
    analysis,
    constraints,
    constraints.closure([...core2, ...harmless(analysis, constraints, optional2, core2)])
  );
  const phase = constraints.closure([...linked, ...plainCreates(analysis, constraints, linked)]);
  const sources = sourcesOfValues(analysis, constraints, phase);
  const changes = sources.length > 0 ? sources : phase;
  return { changes, targets: targetsFor(analysis, changes) };
}

// src/phases/select/choose.ts
var SCOPES = ["likely", "installers", "all"];
function settledCure(analysis, cure) {
  const unsettled = cure.changes.filter(({ address }) => hasPendingProviderConfig(analysis, address));
  const first = providerChanges(analysis, addressesOf(unsettled));
  if (first.length === 0) return cure;
  return { changes: first, need: cure.need === "guess" ? "guess" : "all" };
}
function anyInstallers(analysis, blockers) {
  const curable = blockers.filter(({ cause }) => !["provider", "keys", "token"].includes(cause));
  const installers2 = freshChanges(analysis).filter(
    (change) => curable.some((blocker) => rank(analysis, change, blocker) > Rank.none)
  );
  return preferSteady(analysis, installers2);
}
function everything(analysis) {
  return freshChanges(analysis).filter((change) => {
    const { volatile, provider } = metaOf(analysis.resources, change.address);
    const mayCure = analysis.installed.size > 0 || !talksToCluster(provider) || mayInstall(analysis, change.address);
    return altersValues(change) && change.action !== "delete" && !volatile && mayCure;
  });
}
function siblings({ blockers, deferred, attempted }) {
  const blocked = blockers.flatMap(({ addresses }) => addresses);
  const blocks = new Set(blocked.map(blockOf));
  const hidden = [...deferred.keys()].filter((block2) => !blocks.has(block2));
  const calls = blocked.flatMap(
    (address) => parseAddress(address).modules.flatMap(
      ({ name, key }, depth, all) => key ? [`${modulePrefix(all.slice(0, depth))}module.${name}`] : []
    )
  );
  const hides = (call) => hidden.some((block2) => covers(blockOf(call), block2));
  const siblingsOf = unique(calls).filter((call) => !attempted.has(call) && hides(call));
  return siblingsOf.length > 0 ? { changes: [], targets: [], siblingsOf } : void 0;
}
function unknownInstallers(analysis, constraints, blockers) {
  const blocks = blockers.flatMap(({ cause, addresses }) => cause === "stale" ? [] : addresses.map(blockOf));
  return harmless(analysis, constraints, changedAncestors(analysis, blocks), []);
}
function choicesOf(analysis) {
  const constraints = new PhaseConstraints(analysis);
  const blockers = merged2(analysis.blockers);
  const allowed = (changes) => changes.filter((change) => constraints.allows(change));
  const cures = blockers.map((blocker) => settledCure(analysis, cureFor(analysis, blocker)));
  const barred = cures.filter(({ changes, need }) => {
    const open = allowed(changes).length;
    return need === "all" ? open < changes.length : need === "any" && open === 0;
  });
  const certain = constraints.violations(barred.flatMap(({ changes }) => changes));
  if (certain.length > 0) return () => ({ violations: certain, stuck: true });
  const likeliest = cures.flatMap(({ changes }) => changes);
  const widened = (changes) => propose(analysis, constraints, allowed(settledCure(analysis, { changes, need: "guess" }).changes));
  const proposals = {
    likely: lazy(
      () => propose(
        analysis,
        constraints,
        likeliest.length > 0 ? allowed(likeliest) : unknownInstallers(analysis, constraints, blockers)
      )
    ),
    installers: lazy(() => proposals.likely() ?? widened(anyInstallers(analysis, blockers)) ?? siblings(analysis)),
    all: lazy(
      () => proposals.installers() ?? (blockers.some(({ cause }) => cause === "kind") ? widened(everything(analysis)) : void 0)
    )
  };
  return (scope) => {
    const proposal = proposals[scope]();
    return { proposal, violations: proposal ? [] : constraints.violations(likeliest), stuck: false };
  };
}

// src/phases/unblock.ts
function graceMs({ installed, blockers, resources }, timeoutMs) {
  const [short, long] = [Math.min(15e3, timeoutMs / 4), Math.min(6e4, timeoutMs / 2)];
  if (installed.size === 0) return { likely: 0, installers: 0, all: Math.min(15e3, long) };
  const linked = resources.graph.downstream([...installed].map(blockOf));
  const delivering = blockers.every(({ addresses }) => addresses.some((address) => linked.has(blockOf(address))));
  return delivering ? { likely: 0, installers: timeoutMs / 2, all: timeoutMs * 0.75 } : { likely: 0, installers: short, all: long };
}
function patienceFor(cause, expecting, timeoutMs) {
  const ifExpecting = expecting ? timeoutMs : 0;
  const patience = {
    kind: timeoutMs,
    webhook: timeoutMs,
    stale: ifExpecting,
    conversion: ifExpecting,
    // Some operators upgrade their own CRDs as they start; a mistyped field looks the same, and should not cost
    // minutes.
    field: Math.min(6e4, ifExpecting),
    // A new cluster's address and access rights take a moment to spread.
    provider: Math.min(3e4, timeoutMs),
    keys: 0,
    namespace: 0,
    token: 0
  };
  return patience[cause];
}
function patienceMs(blockers, expecting, timeoutMs) {
  const each2 = [...new Set(blockers.map(({ cause }) => cause))].map((cause) => patienceFor(cause, expecting, timeoutMs));
  return expecting ? Math.max(...each2) : Math.min(...each2);
}
function nextChanceMs(analysis, tried, timeoutMs, choose = choicesOf(analysis)) {
  const scope = SCOPES.slice(SCOPES.indexOf(tried) + 1).find((each2) => choose(each2).proposal);
  const patience = patienceMs(analysis.blockers, analysis.installed.size > 0, timeoutMs);
  return scope === void 0 ? patience : Math.min(patience, graceMs(analysis, timeoutMs)[scope]);
}
function unblock(analysis, state, { now, timeoutMs }) {
  const waited = waitedMs(state, now);
  const expecting = analysis.installed.size > 0;
  const outOfPatience = waited >= patienceMs(analysis.blockers, expecting, timeoutMs);
  const grace = graceMs(analysis, timeoutMs);
  const scope = SCOPES.findLast((each2) => grace[each2] <= waited) ?? "likely";
  const choose = choicesOf(analysis);
  const { proposal, violations, stuck } = choose(outOfPatience && scope === "likely" ? "installers" : scope);
  if (proposal) return { kind: "phase", proposal };
  if (violations.length > 0 && (stuck || !expecting || outOfPatience)) return { kind: "refuse", violations };
  if (outOfPatience) return { kind: "give-up" };
  return { kind: "wait", untilMs: nextChanceMs(analysis, scope, timeoutMs, choose) };
}
function firstRemedy(analysis) {
  const choose = choicesOf(analysis);
  const narrow = choose("installers");
  if (narrow.violations.length > 0) return { kind: "refuse", violations: narrow.violations };
  const proposal = narrow.proposal ?? choose("all").proposal;
  return proposal ? { kind: "phase", proposal } : { kind: "give-up" };
}

// src/phases/unsent.ts
var failedBodyUpdates = (changes, { failed }) => addressesOf(
  changes.filter(({ address, action }) => action === "update" && hasBody(address) && failed.includes(address))
);
var unsentAmong = (updates, { planned }, { stored }) => updates.filter((address) => {
  const body = stored?.get(address)?.values.yaml_body;
  return body !== void 0 && body === (planned.get(address)?.after?.yaml_body ?? body);
});
function overlooked(unsent, changes, { planned }) {
  const changing = new Set(addressesOf(changes));
  return [...unsent].filter((address) => planned.has(address) && !changing.has(address));
}
var resendsOnly = (addresses, changes, own, whole) => changes.length <= addresses.length && addresses.every(
  (address) => changes.some((change) => change.address === address && change.action === "update") && own.planned.get(address)?.after?.yaml_body === whole.planned.get(address)?.before?.yaml_body
);

// src/phases/decide.ts
var skipping = (step, state) => advance(state, {
  type: "nothing-to-apply",
  addresses: step.kind === "phase" ? [...addressesOf(step.proposal.changes), ...step.proposal.siblingsOf ?? []] : step.addresses
});
var isBlocked = (seen) => seen.analysis !== void 0 && seen.analysis.blockers.length > 0;
function nextStep(seen, state) {
  const { changes, contents, time } = seen;
  const unsent = overlooked(state.unsent, changes, contents.planValues);
  if (unsent.length > 0) return { kind: "resend", addresses: unsent };
  const attempted = attemptedIn(state);
  const analysis = seen.analysis && analysisOf({ ...seen.analysis, attempted });
  if (analysis && isBlocked(seen))
    return { ...time ? unblock(analysis, state, time) : firstRemedy(analysis), analysis };
  const sources = analysis ? sourcesOfValues(analysis, new PhaseConstraints(analysis), changes) : [];
  if (analysis && sources.some(({ address }) => !attempted.has(address)))
    return { kind: "phase", analysis, proposal: { changes: sources, targets: targetsFor(analysis, sources) } };
  const addresses = deleteFirst(contents, changes).filter((address) => !attempted.has(address));
  return addresses.length > 0 ? { kind: "delete-first", addresses } : { kind: "whole" };
}
function phasesAfter(first, contents, changes) {
  const taken = new Set(addressesOf(first));
  const rest = changes.filter(({ address }) => !taken.has(address));
  const next = new Set(deleteFirst(contents, rest));
  const second = rest.filter(({ address }) => next.has(address));
  return [[...first], ...second.length > 0 ? phasesAfter(second, contents, rest) : [rest]];
}

// src/documents/bare-split.ts
var BARE_SPLIT = /\bsplit\(\s*\\?"---/;
var mayHaveBareSplit = (sources) => sources.some(({ files }) => files.some(({ text }) => BARE_SPLIT.test(text)));
function bareSplits(modules) {
  const locations = [...modules].flatMap(({ allBlocks }) => allBlocks).filter(({ text }) => BARE_SPLIT.test(text)).flatMap(
    (block2) => expressionsIn(block2).flatMap((expression) => expression.calls()).filter(
      ({ name, arguments: [separator] }) => name === "split" && String(separator?.constant()).startsWith("---")
    ).map(({ line }) => block2.location.file.endsWith(".json") ? block2.location : { ...block2.location, line })
  );
  return uniqueBy(locations, at).map((location) => ({
    message: `${at(location)}split("---", ...) also cuts where --- stands inside text, as in a CRD's descriptions or a certificate. Use kubectl_file_documents, or provider::kubernetes::manifest_decode_multi.`,
    location
  }));
}

// src/run/checks/documents.ts
var KUBECTL_BLOCK = /kubectl_(manifest|file_documents|path_documents)/;
var checksDocuments = ({ settings, root }) => settings.documents !== "off" && root.mentions(KUBECTL_BLOCK);
var instancesAfter = (values) => [
  ...[...values.stored.values()].filter(({ address }) => isData(address) && !values.planned.has(address)),
  ...upcomingInstances(values)
];
var knowsEveryBody = ({ planned }) => [...planned.values()].every(
  ({ address, unknown: unknown2 }) => !isData(address) && !(isManifest(address) && ["yaml_body", "override_namespace", "manifest"].some((name) => hasUnknown(valueAt(unknown2, name))))
);
async function warnOfBareSplits({ settings, root, recorder }) {
  if (settings.documents === "off" || !mayHaveBareSplit(root.sources())) return;
  for (const notice of bareSplits((await root.configuration()).modules.values())) recorder.warn(notice);
}
async function countDocuments(run, all, { complete, final, absent } = {}) {
  const { settings, recorder, root } = run;
  const { countsOf, findingsOf, hasFindings, readPathFiles, takeInventory, totalsOf } = await import("./documents-T73NGJOJ.js");
  const instances = complete ? all : all.filter(({ address }) => hasBody(address));
  const inventory = takeInventory(instances, await readPathFiles(instances, settings.workingDirectory));
  recorder.documents = countsOf(inventory, absent);
  const mode = settings.documents === "warn" ? "warn" : "error";
  const { errors = [], warnings = [] } = hasFindings(inventory) ? findingsOf(inventory, await root.configuration(), mode, settings.allowDroppedDocuments) : {};
  if (errors.length > 0) {
    const lines = [
      ...errors.map(({ message }) => message),
      "To go on as it is, list the address in allow-dropped-documents."
    ];
    return [...warnings, { reason: "documents-dropped", message: lines.join("\n"), location: errors[0]?.location }];
  }
  const { declared, applied } = totalsOf(inventory, absent);
  if (final && declared > 0)
    recorder.note(`Documents: ${declared} declared, ${applied} ${settings.command === "plan" ? "to apply" : "applied"}`);
  return warnings;
}
var checkDocuments = async (run, { role, plan, changes }) => {
  const { settings } = run;
  const hasNoBodies = role === "part" || role === "phase" && !changes.some(({ address }) => hasBody(address));
  if (hasNoBodies || settings.destroy || !checksDocuments(run)) return [];
  const [values] = await Promise.all([plan.values(), import("./documents-T73NGJOJ.js")]);
  const instances = instancesAfter(values);
  const isWhole = role !== "phase" && plan.errors.length === 0;
  const final = isWhole && (settings.command === "plan" || changes.length === 0);
  const known2 = instances.every((instance) => !hasBody(instance.address) || "yaml_body" in instance.values);
  const counted = run.recorder.documents;
  const findings = await countDocuments(run, instances, {
    final,
    complete: final && known2 && settings.targets.length === 0
  });
  if (role === "phase" && counted.length > run.recorder.documents.length) run.recorder.documents = counted;
  return findings;
};

// src/objects/changes.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
var writes = (change) => creates(change) || change.action === "update";
var changesObjects = (change) => writerOf(change.address) !== void 0 && (writes(change) || destroys(change));
var deletion = ({ ref, writer, source, body }) => ({
  ref,
  writer,
  source,
  action: "delete",
  exact: true,
  // Few readers want the body of what goes, and a CRD's takes long to parse.
  get before() {
    return body();
  }
});
function ofResource2(contents, change, { asLive }) {
  const [next] = ownedAfter(contents, change.address);
  if (!next) return void 0;
  const { ref, writer } = next;
  const { unknown: unknown2 } = contents.planValues.planned.get(change.address) ?? {};
  const inputs = ["manifest", "yaml_body", "override_namespace"].map((name) => valueAt(unknown2, name));
  const [after, exact] = [next.body(), writer !== "typed" && !inputs.some(hasUnknown)];
  if (change.action !== "update") return [{ ref, writer, action: "create", after, exact }];
  const [last] = ownedBefore(contents, change.address);
  const before = last && (asLive(last) ?? last.body());
  return exact && after && isDeepStrictEqual6(before, after) ? [] : [{ ref, writer, action: "update", before, after, exact }];
}
function objectChangesOf(contents, changes, known2) {
  const unseen = [];
  const objects = changes.filter(changesObjects).flatMap((change) => {
    const { address } = change;
    const isRelease2 = writerOf(address) === "helm";
    const deleted = destroys(change) ? deletedBy(contents, change).map(deletion) : [];
    const written = !writes(change) ? [] : isRelease2 ? rehearsed(contents, address)?.changes.map((each2) => ({ ...each2 })) : ofResource2(contents, change, known2);
    const isUnread = isRelease2 && destroys(change) && !contents.charts.installed.has(address);
    if (!written || isUnread) unseen.push(address);
    const createsFirst = contents.planValues.planned.get(address)?.createsFirst;
    const own = createsFirst ? [...written ?? [], ...deleted] : [...deleted, ...written ?? []];
    return own.map((each2) => Object.assign(each2, { address, provider: known2.providerOf(address) }));
  });
  return { objects, unseen };
}

// src/preview/objects.ts
async function withScopes(run, contents, addresses) {
  const defined = addresses.flatMap((address) => declaredKinds(contents, address)).filter((kind) => kind.namespaced !== void 0);
  const open = addresses.flatMap((address) => [...ownedBefore(contents, address), ...ownedAfter(contents, address)]).filter(({ ref }) => scopeOf2({ kinds: defined }, ref) === void 0);
  const served = await Promise.all(
    uniqueBy(open, ({ ref }) => ref.group).map(
      ({ address, ref }) => askCluster(run, address, void 0, (client) => discover(client, [ref]))
    )
  );
  return { ...contents, kinds: [...defined, ...served.flatMap((kinds) => kinds ?? [])] };
}
async function contentsOf(run, planValues, changes) {
  const changing = changes.filter(changesObjects);
  const releases = changing.filter(({ address }) => isRelease(address));
  const installed = await run.charts.installed(planValues, addressesOf(releases));
  const toRehearse = releases.filter(
    ({ address, action }) => action !== "delete" && (run.settings.preview || installed.get(address)?.objects.some(isCrd))
  );
  const planned = await run.charts.planned(planValues, addressesOf(toRehearse));
  return withScopes(run, { planValues, charts: { planned, installed } }, addressesOf(changing));
}
async function withEveryRelease(run, { planValues, charts }) {
  const addresses = everyAddress({ planValues });
  const installed = await run.charts.installed(planValues, addresses.filter(isRelease));
  return withScopes(run, { planValues, charts: { ...charts, installed } }, addresses);
}
async function read2(run, plan, changes) {
  const contents = await contentsOf(run, await plan.values(), changes);
  const providers = new Map(
    await Promise.all(changes.map(async ({ address }) => [address, (await providerFor(run, address)).id]))
  );
  return objectChangesOf(contents, changes, {
    providerOf: (address) => providers.get(address) ?? "",
    asLive: () => void 0
  });
}
var known = /* @__PURE__ */ new WeakMap();
function readObjectChanges(run, plan, all) {
  const changes = all.filter(changesObjects);
  if (changes.length === 0) return Promise.resolve({ objects: [], unseen: [] });
  const key = changes.map(describeChange).join("\n");
  const ofPlan = known.get(plan) ?? /* @__PURE__ */ new Map();
  const result = ofPlan.get(key) ?? read2(run, plan, changes);
  known.set(plan, ofPlan.set(key, result));
  return result;
}

// src/explain/lack.ts
function describeLack(lack) {
  switch (lack.cause) {
    case "kind":
    case "stale":
      return lack.type ? describeType(lack.type) : "a kind or version that is not served";
    case "field":
      return `a CRD that has ${lack.fields.join(", ") || "its fields"}`;
    case "provider":
      return "a provider that can connect";
    case "keys":
      return "values that are known only after apply";
    case "namespace":
      return `the namespace ${lack.namespace}`;
    case "webhook":
      return `the webhook ${lack.webhook}`;
    case "conversion":
      return `the conversion webhook of ${lack.kind}`;
    case "token":
      return "a fresh token";
  }
}

// src/explain/violations.ts
function reasonFor({ why, other }) {
  const reasons = {
    needed: "the phase needs it",
    dependent: `it depends on ${other}, which the phase changes`,
    dependency: `${other}, which the phase changes, used to depend on it, so it is deleted first`,
    name: `it holds the name that ${other} creates`,
    "hidden-name": `it holds the name that ${other} creates, and cannot be planned yet`,
    "hidden-kind": `${other} removes its CRD, and it cannot be planned yet`,
    order: "it inherits create_before_destroy from a resource that cannot be planned yet, and would be deleted first"
  };
  return reasons[why];
}
function explainViolations(violations, blockers, resources) {
  const locationOf2 = ({ change }) => metaOf(resources, change.address).location;
  const having = (...whys) => unique(violations.filter(({ why }) => whys.includes(why)).map(({ change }) => change.address));
  const [allowable, hidden, stranded, reordered] = [
    having("needed", "dependent", "dependency", "name"),
    having("hidden-name"),
    having("hidden-kind"),
    having("order")
  ];
  const lines = [
    `The plan is blocked by the lack of ${inline(unique(blockers.map(describeLack)))}. The phase that would cure this must destroy something, while later phases can still fail:`,
    indented(
      violations.map(
        (each2) => `${at(locationOf2(each2))}${each2.change.action} ${each2.change.address}: ${reasonFor(each2)}`
      )
    ),
    allowable.length > 0 && `If that is meant, run again with these in allow-early-destroy:
${indented(allowable)}`,
    violations.some(({ why }) => why === "name" || why === "hidden-name") && "If an object only has a new address, a moved block keeps it.",
    hidden.length > 0 && `Or remove ${inline(hidden)} in a run of its own first.`,
    stranded.length > 0 && `Remove ${inline(stranded)} in a run of its own first, or keep its CRD until it is replaced.`,
    reordered.length > 0 && `Set create_before_destroy on ${inline(reordered)} itself, or make that change in a run of its own.`
  ];
  return {
    reason: "early-destroy",
    message: lines.filter(Boolean).join("\n"),
    location: violations.map(locationOf2).find(Boolean)
  };
}

// src/phases/safety/guard.ts
function isForeseen({ changes }, planned) {
  const known2 = new Set(changes.map(describeChange));
  return planned.every((change) => change.action !== "replace" && known2.has(describeChange(change)));
}
function informedBy(analysis, planned, planValues) {
  const taken = new Set(addressesOf(planned));
  return analysisOf({
    ...analysis,
    changes: [...planned, ...analysis.changes.filter(({ address }) => !taken.has(address))],
    planValues: { ...analysis.planValues, planned: new Map([...planValues.planned, ...analysis.planValues.planned]) }
  });
}
function guard(analysis, planned, planValues) {
  const constraints = new PhaseConstraints(analysis);
  const reordered = planned.filter(
    ({ address }) => analysis.planValues.planned.get(address)?.createsFirst && planValues.planned.get(address)?.createsFirst === false && !holdsNothing(analysis, address)
  );
  const violations = [
    ...constraints.violations(planned),
    ...reordered.map((change) => ({ change, why: "order" }))
  ];
  if (violations.length > 0) return { kind: "refuse", violations };
  const fresh = planned.some(({ address }) => !analysis.attempted.has(address));
  if (!fresh || planned.some(({ address }) => hasPendingProviderConfig(analysis, address))) return { kind: "useless" };
  const taken = new Set(addressesOf(planned));
  const missing = constraints.closure(planned).filter((change) => destroys(change) && !taken.has(change.address));
  return missing.length > 0 ? { kind: "extend", targets: targetsFor(analysis, missing) } : { kind: "safe" };
}

// src/run/checks/early-destroy.ts
var checkEarlyDestroy = async (_, { role, plan, changes, analysis }) => {
  if (role !== "phase") return [];
  const verdict = guard(analysis, changes, isForeseen(analysis, changes) ? NO_VALUES : await plan.values());
  return verdict.kind === "refuse" ? [explainViolations(verdict.violations, analysis.blockers, analysis.resources)] : [];
};

// src/explain/loss.ts
var verbOf = ({ change }) => ({ create: "drops", update: "drops", replace: "is replaced, which deletes" })[change.action] ?? "deletes";
var namesOf2 = (objects) => inline(objects.map(describeObject).sort(), 10);
function consequenceOf(loss) {
  switch (loss.kind) {
    case "moved":
      return loss.ordered ? `and ${loss.heir} then creates it anew.${loss.change.action === "delete" ? " A moved block would keep it." : ""}` : `which ${loss.heir} declares. Nothing makes the delete come first.`;
    case "creates-first":
      return "just after writing it: with create_before_destroy, the delete comes last.";
    case "namespace":
      return `and with it the objects of ${inline(loss.declared)}.`;
    case "emptied": {
      const contents = loss.declared.length > 0 ? `, without the objects of ${inline(loss.declared)}` : "";
      return `and the one that ${inline(loss.heirs)} declares would be new and empty${contents}.`;
    }
    case "crd": {
      const { declared, others } = loss;
      const users = [
        declared.length > 0 && `those of ${inline(declared)}`,
        others?.length && `${plural(others.length, "object")} that no manifest here declares (${namesOf2(others)})`,
        others === void 0 && "any that others made (the cluster could not be asked)"
      ];
      return `and with it every object of its kind: ${users.filter(Boolean).join(", and ")}.`;
    }
  }
}
var describeLoss = (loss) => `${loss.change.address} ${verbOf(loss)} ${describeObject(loss.object.ref)}, ${consequenceOf(loss)}`;
var describeAbandoned = (operator, objects) => `${operator} removes an operator whose kinds still have ${plural(objects.length, "object")}: ${namesOf2(objects)}. Nothing will look after them, or clear their finalizers when they are deleted.`;
function spareFor(address, taken) {
  const key = parseAddress(address).resource?.key ?? "";
  for (let number2 = 0; ; number2++) {
    const spare = resourceOf(address) + (key.startsWith('["') ? `["leaving-${number2}"]` : `[${1e5 + number2}]`);
    if (!taken.has(spare)) return spare;
  }
}
function orderMoves(moves, stored) {
  const taken = new Set(stored);
  const pending = moves.map((move) => ({ ...move }));
  const steps = [];
  const step = (from2, to) => {
    steps.push({ from: from2, to });
    taken.delete(from2);
    taken.add(to);
  };
  for (let [next] = pending; next; [next] = pending) {
    const free = pending.findIndex(({ to }) => !taken.has(to));
    if (free >= 0) for (const { from: from2, to } of pending.splice(free, 1)) step(from2, to);
    else {
      const occupant = (pending.find(({ to }) => !pending.some(({ from: from2 }) => from2 === to)) ?? next).to;
      const spare = spareFor(occupant, taken);
      step(occupant, spare);
      for (const move of pending) if (move.from === occupant) move.from = spare;
    }
  }
  return steps;
}
function moveCure(losses, moves, { binary: binary2, stored }) {
  if (moves.length === 0) return [];
  if (losses.every(({ change }) => change.action === "delete") && moves.every(({ to }) => !stored.has(to)))
    return [
      "To keep them, add this to the root module:",
      ...moves.map(({ from: from2, to }) => `moved {
  from = ${from2}
  to   = ${to}
}`)
    ];
  const commands = orderMoves(moves, stored).map(
    ({ from: from2, to }) => `${binary2} state mv ${shellWord(from2)} ${shellWord(to)}`
  );
  return [
    "To keep them, run these in order. Keys that do not shift, as for_each gives, prevent it next time.",
    indented(commands, Infinity)
  ];
}
function kubectlName({ group, kind, name, namespace }) {
  const type2 = [kind.toLowerCase(), group].filter(Boolean).join(".");
  return `${shellWord(`${type2}/${name}`)}${namespace ? ` --namespace ${shellWord(namespace)}` : ""}`;
}
var keepCommand = (ref) => `kubectl annotate ${kubectlName(ref)} ${KEEP}=keep --overwrite`;
function cureOf(loss, { binary: binary2 }) {
  const { change, object: object2, heirs } = loss;
  const address = shellWord(change.address);
  if (loss.kind === "creates-first")
    return [
      "Undo the edit that forces the replacement, or take create_before_destroy off this resource and all that depend on it:",
      change.address
    ];
  if (change.reason === "tainted")
    return ["It is replaced only because it is tainted. To keep it:", `${binary2} untaint ${address}`];
  if (isRelease(change.address) && !destroys(change))
    return [
      "To have Helm leave it in the cluster, run this first. A release that takes it over needs take_ownership = true.",
      keepCommand(object2.ref)
    ];
  if (isRelease(change.address) && !isRecord(object2.ref))
    return [
      `Helm leaves it only if the installed chart gave it the annotation ${KEEP}: keep. Upgrade this release to a chart that does, in a run of its own:`,
      change.address
    ];
  if (change.action === "replace" && heirs.every((heir) => heir === change.address))
    return ["Undo the edit that forces the replacement, or take the address out of the replace option:", change.address];
  if (loss.kind === "namespace")
    return [
      "Remove what it holds from the configuration too. Or, to keep it, have the engine forget it:",
      `${binary2} state rm ${address}`
    ];
  return [
    "To keep it, have the engine forget the old address. A kubernetes provider resource must then import it:",
    `${binary2} state rm ${address}`
  ];
}
function explainLosses(losses, context) {
  const heirOf = ({ change, object: object2, heirs }) => isRelease(change.address) && !isRecord(object2.ref) ? void 0 : heirs.filter((address) => address !== change.address).find(
    (address) => typeOf(address) === typeOf(change.address) && (!context.stored.has(address) || losses.some((each2) => each2.change.address === address) || change.action === "replace" || resourceOf(address) === resourceOf(change.address))
  );
  const movable = losses.filter(heirOf);
  const moves = uniqueBy(movable, ({ change }) => change.address).map((loss) => ({
    from: loss.change.address,
    to: heirOf(loss) ?? ""
  }));
  const moved = new Set(moves.map(({ from: from2 }) => from2));
  const cures = losses.filter(({ change }) => !moved.has(change.address)).map((loss) => cureOf(loss, context));
  const grouped = unique(cures.map(([advice]) => advice)).flatMap((advice) => [
    advice,
    indented(unique(cures.filter(([each2]) => each2 === advice).map(([, command2]) => command2)), Infinity)
  ]);
  return [
    "This plan would destroy objects that stay declared:",
    indented(losses.map(describeLoss), 20),
    ...moveCure(movable, moves, context),
    ...grouped,
    `If the loss is meant, list in allow-object-loss: ${inline(unique(losses.map(({ change }) => change.address)), 10)}`
  ].join("\n");
}
function explainUnrehearsed({ change: { address }, crds, why }) {
  return [
    `The upgrade of ${address} could delete CRDs that have objects, and the run cannot tell whether it does: ${why ?? "a whole document of its values is known only after apply."}`,
    ...why ? [] : ["Move the unknown value out of values and into a set entry. The rest can then be rehearsed."],
    "To have Helm leave these CRDs in the cluster whatever the chart holds, run this once:",
    indented(crds.map(keepCommand), Infinity),
    `To go on without the check, list in allow-object-loss: ${address}`
  ].join("\n");
}

// src/kubernetes/objects.ts
var Names2 = fallback(array(string()), []);
var Item = looseObject({
  metadata: looseObject({
    name: string(),
    namespace: optional(string()),
    annotations: nullish(record(string(), string()), {}),
    deletionTimestamp: nullish(string()),
    finalizers: Names2,
    ownerReferences: nullish(array(unknown()), [])
  })
});
var List = object({ items: nullish(array(Item), []) });
var Namespace = object({
  spec: object({ finalizers: Names2 }),
  status: object({ conditions: fallback(array(object({ status: string(), message: string() })), []) })
});
function resourceFor(object2, served) {
  const versions = served.filter(({ group, kind }) => group === object2.group && kind === object2.kind);
  return versions.find(({ version }) => version === object2.version) ?? versions[0];
}
function pathOf({ group, version, plural: plural2, namespaced }, namespace) {
  return `${rootOf(group, version)}${namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${plural2}`;
}
function liveObject({ group, kind, version }, body) {
  const { name, namespace, annotations, finalizers, deletionTimestamp, ownerReferences } = body.metadata;
  const state = { deleting: Boolean(deletionTimestamp), finalizers, hasOwner: ownerReferences.length > 0 };
  return { group, kind, version, namespace, name, annotations, ...state, body };
}
async function listObjects(client, resource, { namespace, whole } = {}) {
  const list = await read(client, List, pathOf(resource, namespace), whole ? void 0 : NAMES_ONLY);
  return list?.items.map((item) => liveObject(resource, item)) ?? [];
}
async function getObject(client, resource, object2) {
  const item = await read(
    client,
    Item,
    `${pathOf(resource, object2.namespace ?? "default")}/${encodeURIComponent(object2.name)}`
  );
  return item && liveObject(resource, item);
}
function namespaceHolds(object2) {
  const parsed = isBuiltIn(object2) && object2.kind === "Namespace" ? safeParse(Namespace, object2.body) : void 0;
  if (!parsed?.success) return [];
  const { spec, status } = parsed.output;
  const conditions = status.conditions.filter((each2) => each2.status === "True").map(({ message }) => message);
  return conditions.length > 0 || spec.finalizers.length === 0 ? conditions : ["The namespace controller has not emptied it yet"];
}

// src/phases/safety/loss.ts
var holdsData = (ref) => isNamespace(ref) || isBuiltIn(ref) && ref.kind === "PersistentVolumeClaim";
function isOrdered(known2, changes, change, heir) {
  if (!writes(heir) || known2.planValues.planned.get(change.address)?.createsFirst) return false;
  const upstream = known2.resources.graph.upstream([blockOf(heir.address)]);
  if (upstream.has(blockOf(change.address))) return true;
  if (change.action === "update") return false;
  const dependencies = new Set(storedDependencies(known2, change.address));
  const waitsForDelete2 = ({ address, action }) => dependencyNames(address).some((name) => dependencies.has(name)) || action !== "delete" && storedDependencies(known2, address).some((name) => dependencyNames(change.address).includes(name));
  return changes.some(
    (each2) => (each2 === heir || upstream.has(blockOf(each2.address))) && altersValues(each2) && waitsForDelete2(each2)
  );
}
function crdLoss(deletion2, { before, after }, live) {
  const { defines, address } = deletion2.object;
  if (!defines) return void 0;
  const existing = before.filter(({ ref }) => isOfKind(ref, defines));
  const [staying, owning] = [lookUpIn(after), lookUpIn(existing)];
  const others = live?.filter((ref) => !ref.deleting && owning({ ref }).length === 0);
  const releases = (others ?? []).flatMap((object2) => staying({ ref: recordNamedBy(object2) }));
  const declared = unique([
    ...addressesOf(existing.flatMap(staying)),
    ...addressesOf(releases).filter((release) => release !== address)
  ]);
  const harmless2 = declared.length === 0 && (others ? others.length === 0 : deletion2.heirs.length === 0);
  return harmless2 ? void 0 : { ...deletion2, kind: "crd", declared, others };
}
function contentLoss(deletion2, { after }) {
  const { ref } = deletion2.object;
  const declared = isNamespace(ref) ? unique(addressesOf(after.filter((each2) => each2.ref.namespace === ref.name))) : [];
  if (deletion2.heirs.length > 0) return { ...deletion2, kind: "emptied", declared };
  return declared.length > 0 ? { ...deletion2, kind: "namespace", declared } : void 0;
}
function heirLoss(known2, changes, deletion2) {
  const { change, heirs } = deletion2;
  const { createsFirst, after } = known2.planValues.planned.get(change.address) ?? {};
  if (createsFirst && heirs.includes(change.address) && adoptsObjects(change.address, after))
    return { ...deletion2, kind: "creates-first" };
  const others = heirs.filter((heir2) => heir2 !== change.address);
  const writer = changes.find((each2) => others.includes(each2.address) && isOrdered(known2, changes, change, each2));
  const heir = writer?.address ?? others[0];
  const comesBack = writer !== void 0 || heirs.includes(change.address) && !createsFirst;
  return heir === void 0 ? void 0 : { ...deletion2, kind: "moved", heir, ordered: comesBack };
}
function lossesOf(known2, changes, objectsOf) {
  const addresses = everyAddress(known2);
  const before = addresses.flatMap((address) => ownedBefore(known2, address));
  const after = addresses.flatMap((address) => [...recordAfter(known2, address), ...ownedAfter(known2, address)]);
  const declaring = lookUpIn(after);
  const losses = changes.flatMap((change) => {
    const isNear = ({ address }) => onSameCluster(known2, address, change.address);
    const near = () => ({ before: before.filter(isNear), after: after.filter(isNear) });
    return [...recordDeletedBy(known2, change), ...deletedBy(known2, change)].flatMap((object2) => {
      const deletion2 = { change, object: object2, heirs: unique(addressesOf(declaring(object2).filter(isNear))) };
      const ofContent = object2.defines ? crdLoss(deletion2, near(), objectsOf(object2)) : holdsData(object2.ref) ? contentLoss(deletion2, near()) : void 0;
      return ofContent ?? heirLoss(known2, changes, deletion2) ?? [];
    });
  });
  return [...groupBy(losses, ({ change }) => change).values()].flatMap((own) => {
    const whole = own.find(({ object: object2 }) => isRecord(object2.ref));
    return own.filter((loss) => loss === whole || loss.kind !== whole?.kind || isFatal(loss) && !isFatal(whole));
  });
}
function isFatal(loss) {
  if (loss.kind === "moved") return !loss.ordered;
  return loss.kind !== "crd" || loss.declared.length > 0 || loss.heirs.length > 0;
}

// src/preview/live-objects.ts
var FEW_NAMESPACES = 4;
async function find(client, resource, sought, whole) {
  if (whole && (isCrd(resource) || sought.length <= (resource.kind === "Secret" ? 20 : 1)))
    return (await Promise.all(sought.map(({ ref }) => getObject(client, resource, ref)))).flatMap((each2) => each2 ?? []);
  const namespaces = unique(sought.map(({ ref }) => ref.namespace ?? "default"));
  const places = resource.namespaced && namespaces.length <= FEW_NAMESPACES ? namespaces : [void 0];
  return (await Promise.all(places.map((namespace) => listObjects(client, resource, { namespace, whole })))).flat();
}
async function liveObjects(run, objects, { whole, couldNot } = {}) {
  const discovery2 = memoize((client) => memoize((group) => discover(client, [{ group, kind: "" }])));
  const ofKind = async ([first, ...rest]) => {
    if (!first) return [];
    const sought = [first, ...rest];
    const live = await askCluster(run, first.address, couldNot, async (client) => {
      const resource = resourceFor(first.ref, await discovery2(client)(first.ref.group));
      return resource ? find(client, resource, sought, whole !== void 0 && sought.some(whole)) : [];
    });
    if (!live) return [];
    const byName = groupBy(live, ({ name }) => name);
    return sought.map((each2) => [
      each2,
      byName.get(each2.ref.name)?.find(({ namespace }) => !namespace || namespace === (each2.ref.namespace ?? "default")) ?? null
    ]);
  };
  const clients = new Map(
    await Promise.all(objects.map(async (each2) => [each2, await run.clusters.clientFor(each2.address)]))
  );
  const kinds = [...groupBy(objects, (each2) => clients.get(each2)).values()].flatMap((own) => [
    ...groupBy(own, ({ ref }) => gvkKey(ref)).values()
  ]);
  return new Map((await Promise.all(kinds.map(ofKind))).flat());
}

// src/explain/context.ts
function unavailableFor(blocker, { unavailable = [] }) {
  if (!awaitsKind(blocker)) return [];
  const { group, version } = blocker.type;
  return unavailable.filter((each2) => version ? each2 === `${group}/${version}` : each2.startsWith(`${group}/`));
}
var locationOf = ({ addresses: [first], diagnostic }, resources) => diagnostic.location ?? (first === void 0 ? void 0 : metaOf(resources, first).location);
var who = (blocker, resources) => `${at(locationOf(blocker, resources))}${inline(unique(blocker.addresses)) || "A resource"}`;
var placedDiagnostic = (blocker, resources) => ({
  ...blocker.diagnostic,
  address: inline(unique(blocker.addresses)) || void 0,
  location: locationOf(blocker, resources)
});

// src/phases/blockers/attribution.ts
function stoppedAt(location, { resources, configuration }) {
  return configuration.blocksAt(location).flatMap(([address, { type: type2 }]) => {
    if (resources.blocks.has(address)) return [address];
    const holds = ([block2, { provider }]) => type2 === "provider" ? provider.id === address : block2.startsWith(`${address}.`);
    return [...resources.blocks].filter(holds).map(([block2]) => block2);
  });
}
function firstToFail(addresses, named, { graph }) {
  const hidden = graph.downstream([...addresses, ...named].map(blockOf));
  const explained = new Set(named.map(blockOf));
  return addresses.filter((address) => !hidden.has(blockOf(address)) && !explained.has(blockOf(address)));
}
function staleObjects(blocker, named, { state, planValues, resources }) {
  const objects = state.flatMap(({ address, values }) => {
    const object2 = planValues.planned.has(address) ? void 0 : manifestObject(address, values);
    return object2 ? [{ address, object: object2 }] : [];
  });
  const suspects = new Set(
    blocker.addresses.length > 0 ? blocker.addresses : firstToFail(addressesOf(objects), named, resources)
  );
  const { type: type2 } = blocker;
  const found = objects.filter(
    ({ address, object: object2 }) => type2 ? object2.kind === type2.kind && object2.group === type2.group : suspects.has(address)
  );
  return found.length > 0 ? found.map(({ address, object: object2 }) => ({ ...blocker, addresses: [address], type: object2, object: object2 })) : [blocker];
}
function attribute(blockers, evidence) {
  const { resources, planValues } = evidence;
  const named = blockers.flatMap(({ cause, addresses }) => cause === "stale" ? [] : addresses);
  const planned = new Set([...planValues.planned.keys()].map(blockOf));
  const unplanned = [...resources.blocks].filter(([block2]) => !planned.has(block2) && !isData(block2));
  return blockers.flatMap((blocker) => {
    if (blocker.cause === "stale") return staleObjects(blocker, named, evidence);
    if (blocker.addresses.length > 0) return [blocker];
    const { location } = blocker.diagnostic;
    const placed3 = location ? stoppedAt(location, evidence) : [];
    if (placed3.length > 0) return [{ ...blocker, addresses: placed3 }];
    const suspects = unplanned.filter(([block2, { provider }]) => {
      if (blocker.cause === "keys") return true;
      return blocker.cause === "provider" ? talksToCluster(provider) : needsSchema(block2);
    });
    const blocks = suspects.map(([block2]) => block2);
    return [{ ...blocker, addresses: firstToFail(blocks, named, resources) }];
  });
}

// src/preview/plan-errors.ts
var MOST_EVALUATED = 50;
async function withKinds(run, blockers) {
  const isVague = (blocker) => hasCause("kind", "field")(blocker) && !(blocker.type && blocker.diagnostic.address);
  const addresses = blockers.filter(isVague).flatMap((blocker) => blocker.addresses).filter((address) => needsSchema(address)).slice(0, MOST_EVALUATED);
  if (addresses.length === 0) return [...blockers];
  const found = await manifestTypes(run, addresses);
  const types2 = new Map(addresses.map((address, index2) => [address, found[index2]]));
  return blockers.map((blocker) => {
    const type2 = gvkOf(blocker);
    if (!isVague(blocker)) return blocker;
    if (!type2) return { ...blocker, type: types2.get(blocker.addresses[0] ?? "") };
    return {
      ...blocker,
      addresses: blocker.addresses.filter((address) => (types2.get(address)?.kind ?? type2.kind) === type2.kind)
    };
  });
}
var isMistyped = (error) => error.address !== void 0 && isSchemaError(error);
async function errorsOf(run, plan) {
  const { root, engine } = run;
  const { blockers: reported, incurable } = triage(plan.diagnostics, "plan");
  const [resources, planValues, state, configuration] = await Promise.all([
    root.resources(),
    plan.values(),
    reported.some(hasCause("stale")) ? engine.state() : [],
    root.configuration()
  ]);
  const mistyped = incurable.filter(isMistyped).map((diagnostic) => ({ cause: "field", fields: [], addresses: [diagnostic.address ?? ""], diagnostic }));
  return {
    blockers: await withKinds(run, attribute(reported, { resources, planValues, state, configuration })),
    mistyped: await withKinds(run, mistyped),
    incurable: incurable.filter((error) => !isMistyped(error))
  };
}

// src/run/analyze.ts
function needsCharts({ settings, root }, plan, state, { graph }) {
  const { blockers, incurable } = triage(plan.diagnostics, "plan");
  const previews = settings.preview && !state.preview && root.mentions(/kubernetes_manifest/);
  if (previews || incurable.length > 0 || blockers.some(hasCause("field"))) return true;
  const lacking = [...blockers, ...state.applyBlockers].filter((each2) => !hasCause("keys", "provider", "token")(each2));
  const linked = graph.upstream(lacking.flatMap(({ addresses }) => addresses.map(blockOf)));
  const releases = addressesOf(plan.changes).filter(isRelease);
  const hasChoice = releases.length > 1 && releases.some((address) => !linked.has(blockOf(address)));
  const hasNeighbours = plan.changes.some(({ address, action }) => action === "create" && mayBeNeighbour(address));
  return lacking.length > 0 && (hasChoice || hasNeighbours);
}
async function resourcesOf2(run, plan, state) {
  const { root, charts } = run;
  const releases = plan.changes.filter((change) => isRelease(change.address) && altersValues(change));
  const reading = async () => {
    if (releases.length === 0) return NO_CHARTS;
    const [values, resources2] = await Promise.all([plan.values(), root.resources()]);
    const [planned, installed] = await Promise.all([
      charts.planned(values, needsCharts(run, plan, state, resources2) ? addressesOf(releases) : []),
      charts.installed(values, addressesOf(releases))
    ]);
    return { planned, installed };
  };
  const [resources, planValues, read3] = await Promise.all([root.resources(), plan.values(), reading()]);
  return { resources, planValues, charts: read3, servers: await serversOf(run, resources) };
}
function analysisWith({ settings }, plan, state, known2, blockers) {
  const { targets, allowEarlyDestroy } = settings;
  const history = { attempted: attemptedIn(state), installed: state.installed, previewed: state.preview?.changes };
  return analysisOf({ ...known2, ...history, blockers, changes: plan.changes, targets, allowEarlyDestroy });
}
async function analyzeFailed(run, plan, state) {
  const failure = async (errors2) => {
    const context = { binary: run.engine.identity.name, values: await readableValues(plan) };
    return new RunError(explainErrors("plan-failed", errors2, context));
  };
  const { incurable } = triage(plan.diagnostics, "plan");
  if (!incurable.every(isMistyped)) throw await failure(incurable);
  const [known2, { blockers, mistyped }] = await Promise.all([resourcesOf2(run, plan, state), errorsOf(run, plan)]);
  const analysis = analysisWith(run, plan, state, known2, [...blockers, ...mistyped, ...state.applyBlockers]);
  const lasting = undeclared(analysis).filter((blocker) => mistyped.includes(blocker));
  const errors = [...lasting, ...unexplained(analysis, state.applied)].map(
    (blocker) => placedDiagnostic(blocker, known2.resources)
  );
  if (errors.length > 0) throw await failure(errors);
  return analysis;
}
async function analyzePlan(run, plan, state) {
  if (plan.errors.length > 0) return analyzeFailed(run, plan, state);
  const gone = addressesOf(plan.drift.filter(({ address, action }) => action === "delete" && isRelease(address)));
  if (gone.length === 0 || plan.changes.every(({ address }) => gone.includes(address))) return void 0;
  const [resources, planValues] = await Promise.all([run.root.resources(), plan.values()]);
  const known2 = { resources, planValues, charts: NO_CHARTS, servers: /* @__PURE__ */ new Map() };
  const blockers = falselyGone(analysisWith(run, plan, state, known2, []), gone);
  return blockers.length > 0 ? analysisWith(run, plan, state, known2, blockers) : void 0;
}

// src/run/checks/object-loss.ts
var isAllowed = ({ settings }, address) => settings.destroy || settings.allowObjectLoss.some((scope) => covers(scope, address));
var objectsOfKind = (run, address, { group, plural: plural2 }) => askCluster(run, address, "which objects depend on a CRD or an operator that is removed", async (client) => {
  const resource = (await discover(client, [{ group, kind: "" }])).find((each2) => each2.plural === plural2);
  return resource ? listObjects(client, resource) : [];
});
async function objectsOfCrds(run, owned) {
  const keyOf3 = ({ address, ref }) => `${ref.name} ${address}`;
  const entries = await Promise.all(
    owned.map(
      async (each2) => [keyOf3(each2), each2.defines && await objectsOfKind(run, each2.address, each2.defines)]
    )
  );
  const found = new Map(entries.filter(([, objects]) => objects));
  return (crd) => found.get(keyOf3(crd));
}
async function findLosses(run, contents, changes, isNew) {
  const deleted = changes.flatMap((change) => deletedBy(contents, change));
  const [resources, objectsOf] = await Promise.all([run.root.resources(), objectsOfCrds(run, deleted)]);
  const known2 = { ...contents, resources, servers: await serversOf(run, resources) };
  const losses = lossesOf(known2, changes, objectsOf).filter(({ change }) => isNew(change));
  const locationOf2 = ({ change }) => metaOf(resources, change.address).location;
  const fatal = losses.filter((loss) => isFatal(loss) && !isAllowed(run, loss.change.address));
  const warnings = losses.filter((loss) => !fatal.includes(loss)).map((loss) => ({ message: describeLoss(loss), location: locationOf2(loss) }));
  if (fatal.length === 0) return warnings;
  const context = { binary: run.engine.identity.name, stored: new Set(contents.planValues.stored.keys()) };
  return [
    ...warnings,
    { reason: "object-loss", message: explainLosses(fatal, context), location: fatal.map(locationOf2).find(Boolean) }
  ];
}
async function findAbandoned(run, contents, changes) {
  const going = lookUpIn(changes.flatMap((change) => deletedBy(contents, change)));
  const findings = await Promise.all(
    removedOperators2(contents, changes).map(async ({ address, kinds }) => {
      const live = await Promise.all(kinds.map((kind) => objectsOfKind(run, address, kind)));
      const left = live.flatMap((objects) => objects ?? []).filter((ref) => !ref.hasOwner && going({ ref }).length === 0);
      return left.length > 0 ? [{ message: describeAbandoned(address, left) }] : [];
    })
  );
  return findings.flat();
}
async function crdsAtRisk(run, contents, change) {
  const { address } = change;
  const crds = ownedBefore(contents, address).filter(({ defines }) => defines);
  const live = await liveObjects(run, crds);
  const exposed = crds.filter((crd) => live.get(crd) !== null && !isKept(live.get(crd) ?? { annotations: {} }));
  const objectsOf = await objectsOfCrds(run, exposed);
  const used = exposed.filter((crd) => objectsOf(crd)?.length !== 0);
  const why = contents.charts.planned.get(address)?.unrehearsed;
  return used.length > 0 ? [{ change, crds: used.map(({ ref }) => ref), why }] : [];
}
async function isSeenLater(run, candidate, contents, change, state) {
  const { role, plan, changes } = candidate;
  const resources = await run.root.resources();
  if (role === "phase") return !addressesOf(changes).includes(change.address);
  if (role !== "whole")
    return !(contents.charts.planned.get(change.address)?.lacksValues && metaOf(resources, change.address).volatile);
  if (run.settings.command !== "plan") return false;
  const analysis = analysisWith(run, plan, state, { ...contents, resources, servers: /* @__PURE__ */ new Map() }, []);
  return sourcesOfValues(analysis, new PhaseConstraints(analysis), [change]).length > 0;
}
async function findUnrehearsed(run, candidate, contents, changes, state) {
  const upgrades = changes.filter(
    (change) => ["create", "update"].includes(change.action) && isRelease(change.address) && !rehearsed(contents, change.address)
  );
  const risks = (await Promise.all(upgrades.map((change) => crdsAtRisk(run, contents, change)))).flat();
  const findings = risks.map(async (risk) => {
    const { address } = risk.change;
    const { location } = metaOf(await run.root.resources(), address);
    const unchecked = `The run could not check that ${address} keeps its CRDs`;
    if (await isSeenLater(run, candidate, contents, risk.change, state))
      return run.settings.command === "plan" ? [
        {
          message: `${unchecked}: ${risk.why ?? "some of its values are not known yet"}. An apply checks that before the upgrade.`,
          location
        }
      ] : [];
    if (isAllowed(run, address))
      return [{ message: `${unchecked}. It is in allow-object-loss, so the run goes on.`, location }];
    return [{ reason: "object-loss", message: explainUnrehearsed(risk), location }];
  });
  return (await Promise.all(findings)).flat();
}
var checkObjectLoss = async (run, candidate, state) => {
  const { role, plan, analysis, objects, unseen } = candidate;
  const previewed2 = role === "phase" || role === "blocked" ? state.preview?.changes : [];
  const judged = new Set(previewed2?.filter(destroys).map(describeChange));
  const isNew = (change) => !judged.has(describeChange(change));
  const risky = /* @__PURE__ */ new Set([...addressesOf(objects.filter(({ action }) => action === "delete")), ...unseen]);
  const mayDelete = (change) => risky.has(change.address) || destroys(change) && isRelease(change.address);
  const deleting = candidate.changes.filter((change) => isNew(change) && mayDelete(change));
  if (role === "part" || deleting.length === 0) return [];
  const changes = role === "phase" ? analysis.changes : candidate.changes;
  const changing = await contentsOf(run, role === "phase" ? analysis.planValues : await plan.values(), changes);
  const unrehearsed2 = await findUnrehearsed(run, candidate, changing, changes, state);
  if (!changes.some((change) => destroys(change) || deletedBy(changing, change).length > 0)) return unrehearsed2;
  const contents = await withEveryRelease(run, changing);
  return [
    ...await findAbandoned(run, contents, changes),
    ...await findLosses(run, contents, changes, isNew),
    ...unrehearsed2
  ];
};

// src/phases/safety/triggers.ts
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";
function attributeChanges({ planValues }, address, path18) {
  const planned = planValues.planned.get(address);
  if (!planned || path18.length === 0) return true;
  const unknown2 = path18.some((_, index2) => valueAt(planned.unknown, ...path18.slice(0, index2 + 1)) === true);
  return unknown2 || !isDeepStrictEqual7(valueAt(planned.before, ...path18), valueAt(planned.after, ...path18));
}
function pendingReplacements(analysis, phase) {
  const { resources, planValues, deferred } = analysis;
  const firing = groupBy(phase.filter(updatesOrReplaces), ({ address }) => resourceOf(address));
  const taken = new Set(addressesOf(phase));
  const replaced2 = new Set(analysis.changes.filter(({ action }) => action === "replace").map(({ address }) => address));
  const fires = (address, { resource, key, path: path18 }) => {
    const { modules, resource: own } = parseAddress(address);
    const watched = modulePrefix(modules) + resource;
    const instance = key && watched + (key === "own" ? own?.key : key);
    return (firing.get(watched) ?? []).some(
      (change) => (!instance || change.address === instance) && attributeChanges(analysis, change.address, path18)
    );
  };
  const open = (address) => !taken.has(address) && (replaced2.has(address) || deferred.has(blockOf(address)));
  return [...planValues.stored.keys()].filter(
    (address) => open(address) && metaOf(resources, address).triggers.some((trigger) => fires(address, trigger))
  ).map((address) => ({ address, action: "replace", reason: "replace_triggered_by" }));
}
function untriggered(changes, done) {
  const finished = new Set(done);
  const fired = done.some(updatesOrReplaces);
  return fired ? changes.filter((change) => change.reason === "replace_triggered_by" && !finished.has(change)) : [];
}

// src/run/checks/review.ts
var sureToChange = ({ role, analysis }) => role === "preview" || role === "blocked" ? analysis.blockers.filter(hasCause("kind", "field")).flatMap(({ diagnostic }) => diagnostic.address ?? []) : [];
var checkReview = async ({ review, settings }, candidate, state) => {
  if (!review) return [];
  const { role, plan, changes, analysis } = candidate;
  const triggered = role === "phase" ? pendingReplacements(analysis, changes) : [];
  const strangers = [
    ...uncovered(review, [...changes, ...triggered], state).map(describeChange),
    ...unforeseen(review, sureToChange(candidate)).filter(
      (address) => !changes.some((change) => change.address === address)
    )
  ];
  if (strangers.length > 0) return [notReviewed(`These changes were not in the reviewed plan:
${indented(strangers)}`)];
  const binds = settings.reviewBinds === "values";
  if (changes.every(({ action }) => action === "delete") || !review.seals && !binds) return [];
  if (!review.seals)
    return [
      notReviewed(
        "The reviewed report is from a release that kept no digest of values, so review-binds: values has nothing to compare."
      )
    ];
  const { differing, unseen } = compareValues(review, changes, await plan.values(), state);
  if (binds && differing.length > 0)
    return [notReviewed(`These changes have other values than the reviewer saw:
${indented(differing)}`)];
  const findings = differing.map((address) => ({
    message: `${address} has other values than the reviewer saw. With review-binds: values, that is refused.`
  }));
  if (binds && unseen.length > 0 && role !== "preview" && role !== "blocked")
    findings.push({
      message: `The reviewer could not see ${inline(unseen)}, so the review does not bind those values.`
    });
  return findings;
};

// src/objects/schema.ts
var isMap3 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var listAt2 = (value, ...path18) => {
  const found = valueAt(value, ...path18);
  return Array.isArray(found) ? found : [];
};
var fieldName = (path18) => path18.map((step, index2) => typeof step === "number" ? `[${step}]` : index2 === 0 ? step : `.${step}`).join("");
var versionOf = (crd, name) => listAt2(crd, "spec", "versions").find((version) => valueAt(version, "name") === name);
function schemaOf(crd, version) {
  const schema2 = valueAt(versionOf(crd, version), "schema", "openAPIV3Schema");
  return isMap3(schema2) ? schema2 : void 0;
}
var hasStatusSubresource = (crd, version) => isMap3(valueAt(versionOf(crd, version), "subresources", "status"));
function schemaBelow(schema2, step) {
  if (typeof step === "number") return schema2?.items;
  if (schema2?.properties && Object.hasOwn(schema2.properties, step)) return schema2.properties[step];
  return isMap3(schema2?.additionalProperties) ? schema2.additionalProperties : void 0;
}
var OF_EVERY_OBJECT = ["apiVersion", "kind", "metadata"];
var METADATA2 = new Set(
  `name generateName namespace selfLink uid resourceVersion generation creationTimestamp deletionTimestamp
  deletionGracePeriodSeconds labels annotations ownerReferences finalizers managedFields`.split(/\s+/)
);
function prune(object2, root) {
  const dropped = [];
  const keep = (map2, path18, below) => Object.fromEntries(
    Object.entries(map2).flatMap(([key, value]) => {
      const kept2 = below(key, value);
      if (kept2 === void 0 && value !== null && value !== void 0) dropped.push([...path18, key]);
      return kept2 === void 0 ? [] : [[key, kept2]];
    })
  );
  const walk = (value, schema2, path18, inherited = false) => {
    const preserves = inherited || schema2?.["x-kubernetes-preserve-unknown-fields"] === true;
    if (Array.isArray(value)) return value.map((item, index2) => walk(item, schema2?.items, [...path18, index2], preserves));
    if (!isMap3(value)) return value;
    const isObject = path18.length === 0 || schema2?.["x-kubernetes-embedded-resource"] === true;
    return keep(value, path18, (key, member2) => {
      if (isObject && key === "metadata" && isMap3(member2))
        return keep(member2, [...path18, key], (name, each2) => METADATA2.has(name) && each2 !== null ? each2 : void 0);
      if (isObject && OF_EVERY_OBJECT.includes(key)) return member2;
      const own = schemaBelow(schema2, key);
      if (own) return member2 === null && own.nullable !== true ? void 0 : walk(member2, own, [...path18, key]);
      return preserves || schema2?.additionalProperties === true ? member2 : void 0;
    });
  };
  return { kept: walk(object2, root, []), dropped };
}
function withDefaults(value, schema2) {
  if (!schema2) return value;
  if (Array.isArray(value))
    return value.map((item) => withDefaults(item ?? schema2.items?.default ?? null, schema2.items));
  if (!isMap3(value)) return value;
  const defaults = Object.entries(schema2.properties ?? {}).flatMap(
    ([key, own]) => own?.default === void 0 || own.default === null ? [] : [[key, own.default]]
  );
  const members = Object.entries({ ...Object.fromEntries(defaults), ...value });
  return Object.fromEntries(members.map(([key, member2]) => [key, withDefaults(member2, schemaBelow(schema2, key))]));
}

// src/phases/safety/schema-loss.ts
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";
var storageVersionOf = (crd) => textAt(
  listAt2(crd, "spec", "versions").find((version) => valueAt(version, "storage") === true),
  "name"
);
function prunersOf(live, planned, version) {
  const converts = textAt(planned, "spec", "conversion", "strategy") === "Webhook";
  return [.../* @__PURE__ */ new Set([version, converts ? version : storageVersionOf(planned)])].map((name) => schemaOf(planned, name)).filter((schema2) => schema2 !== void 0 && !isDeepStrictEqual8(schema2, schemaOf(live, version)));
}
function versionToRead(live) {
  const served = listAt2(live, "spec", "versions").filter((version) => valueAt(version, "served") === true);
  return textAt(served.find((version) => valueAt(version, "storage") === true) ?? served[0], "name");
}
function lostFields(object2, { live, version, pruners }, change) {
  if (change?.action === "delete") return [];
  const isLost = (path18) => {
    const own = path18.reduce(schemaBelow, schemaOf(live, version));
    const isDefault = own?.default !== void 0 && isDeepStrictEqual8(valueAt(object2, ...path18), withDefaults(own.default, own));
    const isGivenUp = valueAt(change?.before, ...path18) !== void 0 && valueAt(change?.after, ...path18) === void 0;
    return !isDefault && !isGivenUp && !(path18[0] === "status" && hasStatusSubresource(live, version));
  };
  return pruners.flatMap((schema2) => prune(object2, schema2).dropped).filter(isLost);
}

// src/preview/verdict/outstanding.ts
var entriesOfRun = /* @__PURE__ */ new WeakMap();
async function outstandingAt(run, shown, state) {
  const { role, plan, objects, unseen, analysis } = shown;
  const changes = shown.changes.filter(altersValues);
  const values = await plan.values();
  const rehearsed2 = changes.filter(({ address, action }) => writerOf(address) === "helm" && action !== "delete");
  const charts = run.settings.preview ? await run.charts.planned(values, addressesOf(rehearsed2)) : void 0;
  const entries = entriesOfRun.get(run.recorder) ?? /* @__PURE__ */ new Map();
  entriesOfRun.set(run.recorder, entries);
  const byAddress = groupBy(objects, ({ address }) => address);
  for (const change of changes) {
    const { address } = change;
    entries.set(address, {
      change,
      objects: byAddress.get(address) ?? [],
      attributes: values.planned.get(address)?.after ?? {},
      isUnseen: unseen.includes(address),
      chart: charts?.get(address)
    });
  }
  const own = new Set(addressesOf(changes));
  const earlier = [...entries.values()].filter(({ change }) => !own.has(change.address));
  const isComplete = analysis?.previewed !== void 0 || state.preview?.changes !== void 0;
  return {
    pending: [...entries.values()].filter(
      ({ change: { address } }) => own.has(address) || role !== "whole" && !state.applied.has(address)
    ),
    done: earlier.filter(({ change }) => state.applied.has(change.address)),
    unplanned: isComplete ? [] : [...analysis?.deferred.keys() ?? []]
  };
}

// src/preview/verdict/answer.ts
var Cause = object({ field: optional(string()), message: optional(string(), "") });
var Status = pipe(
  string(),
  parseJson(),
  object({
    kind: literal("Status"),
    message: optional(string(), ""),
    reason: optional(string()),
    details: nullish(object({ causes: nullish(array(Cause), []) }), {})
  })
);

// src/preview/verdict/nested.ts
var DNS_SUBDOMAIN = String.raw`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`;

// src/preview/verdict/verdict.ts
async function isReconfigured(run, address, { pending }) {
  const { id, block: block2 } = await providerFor(run, address);
  if (!block2) return false;
  const upstream = (await run.root.resources()).graph.upstream([id]);
  return pending.some(({ change }) => upstream.has(blockOf(change.address)));
}

// src/run/checks/schema-loss.ts
async function lossesTo(run, crd, outstanding2) {
  if (await isReconfigured(run, crd.address, outstanding2)) return [];
  const changesOf = lookUpIn(outstanding2.pending.flatMap(({ objects }) => objects));
  const couldNot = crd.action === "update" ? "that a CRD's new schema keeps the fields of its objects" : void 0;
  const lines = await askCluster(run, crd.address, couldNot, async (client) => {
    const live = await client.get(`${CRDS}/${encodeURIComponent(crd.ref.name)}`);
    const version = versionToRead(live);
    const pruners = version ? prunersOf(live, crd.after, version) : [];
    if (!version || pruners.length === 0) return [];
    const [plural2 = "", ...group] = crd.ref.name.split(".");
    const kind = textAt(live, "spec", "names", "kind") ?? "";
    const resource = { group: group.join("."), version, kind, plural: plural2, namespaced: false };
    return (await listObjects(client, resource, { whole: true })).flatMap((object2) => {
      const fields = lostFields(
        object2.body,
        { live, version, pruners },
        changesOf({ ref: object2 })[0]
      );
      return fields.length > 0 && !object2.deleting ? [`${describeObject(object2)}: ${inline(unique(fields.map(fieldName)))}`] : [];
    });
  });
  return lines ?? [];
}
var checkSchemaLoss = async (run, candidate, state) => {
  const all = candidate.objects.filter(({ ref }) => isCrd(ref));
  const deleted = new Set(all.filter(({ action }) => action === "delete").map(({ ref }) => ref.name));
  const crds = all.filter(({ ref }) => !deleted.has(ref.name));
  if (crds.length === 0) return [];
  const outstanding2 = await outstandingAt(run, candidate, state);
  const found = await Promise.all(crds.map(async (crd) => ({ crd, lines: await lossesTo(run, crd, outstanding2) })));
  const losses = found.filter(({ lines }) => lines.length > 0);
  if (losses.length === 0) return [];
  const resources = await run.root.resources();
  const findings = losses.map(({ crd: { address, ref }, lines }) => ({
    address,
    location: metaOf(resources, address).location,
    message: `${address} gives the CRD ${ref.name} a schema that lacks fields which ${plural(lines.length, "object")} in the cluster set${lines.length === 1 ? "s" : ""}. The API server would drop them:
${indented(lines, 20)}`
  }));
  const fatal = findings.filter(({ address }) => !run.settings.allowObjectLoss.some((scope) => covers(scope, address)));
  const warnings = findings.filter((each2) => !fatal.includes(each2)).map(({ message: message2, location }) => ({ message: message2, location }));
  if (fatal.length === 0) return warnings;
  const message = [
    ...fatal.map((each2) => each2.message),
    "Keep the fields in the CRD, or move their values to other fields and remove them from the objects first.",
    `If the loss is meant, list in allow-object-loss: ${inline(unique(fatal.map(({ address }) => address)), 10)}`
  ].join("\n");
  return [...warnings, { reason: "object-loss", message, location: fatal[0]?.location }];
};

// src/explain/split.ts
function explainSplitValues(values, resources) {
  const { location } = metaOf(resources, values[0]?.early[0] ?? "");
  const lines = values.map(
    ({ source, early, late }) => `${source} is generated anew by each apply. ${inline(early)} must take it in an early phase, and ${inline(late)} in a later one, so they would get different values.`
  );
  const cure = "Keep the value in a resource, such as random_password or random_uuid, and have them all read that.";
  return { reason: "unsafe-split", message: at(location) + [...lines, cure].join("\n"), location };
}
function explainRepeat(addresses, resources) {
  const { location } = metaOf(resources, addresses[0] ?? "");
  return {
    reason: "unsafe-split",
    message: `${at(location)}This block differs in every plan, and an early phase needs one of its instances. Replacing ${inline(addresses)} later would run that instance's provisioners a second time.
To make all of them in the early phase, list in allow-early-destroy: ${inline(addresses, 1e3)}`,
    location
  };
}
function explainUndoing(addresses, resources) {
  const { location } = metaOf(resources, addresses[0] ?? "");
  const sources = [...resources.graph.upstream(addresses.map(blockOf))].filter(
    (node2) => resources.blocks.has(node2) && isData(node2)
  );
  const cause = sources.length > 0 ? `The likely cause: ${inline(sources)} now finds what this run made.` : "Its count or for_each differs from one plan to the next.";
  return {
    reason: "unsafe-split",
    message: `${at(location)}The next plan would delete ${inline(addresses)}, which this run created. ${cause}
A second plain apply would delete it too. Decide by a variable whether it exists, and not by looking for it.`,
    location
  };
}

// src/run/checks/unsafe-split.ts
var checkSplit = async ({ root, settings }, { role, plan, changes, analysis }, state) => {
  if (settings.destroy) return [];
  const split = role === "phase" ? splitValues(analysis, changes) : [];
  if (split.length > 0) return [explainSplitValues(split, await root.resources())];
  const left = role === "phase" ? leftToRepeat(analysis.resources, analysis.changes, changes) : [];
  if (left.length > 0) return [explainRepeat(addressesOf(left), await root.resources())];
  const deletes = addressesOf(
    changes.filter(({ address, action }) => action === "delete" && state.created.has(address))
  );
  const planned = deletes.length > 0 ? (await plan.values()).planned : void 0;
  const undone = deletes.filter((address) => !planned?.get(address)?.after);
  if (undone.length > 0) return [explainUndoing(undone, await root.resources())];
  const findings = [];
  for (const { address } of role === "blocked" ? [] : replacedAgain(changes, state)) {
    const { hasProvisioner, location } = metaOf(await root.resources(), address);
    const message = `${at(location)}${address} differs again, and cannot be left as it is, so its provisioners run a second time.`;
    if (hasProvisioner) findings.push({ message, location });
  }
  return findings;
};

// src/run/checks/index.ts
var CHECKS = [
  checkDocuments,
  checkEarlyDestroy,
  checkObjectLoss,
  checkSchemaLoss,
  checkSplit,
  checkReview,
  checkPolicy
];
async function runChecks(run, planned, state) {
  const candidate = { ...planned, ...await readObjectChanges(run, planned.plan, planned.changes) };
  run.recorder.planned(candidate.changes, candidate.objects);
  const findings = [];
  for (const check of CHECKS) {
    findings.push(...await check(run, candidate, state));
    if (findings.some(isFailure)) break;
  }
  const verdict = findings.find(isFailure)?.reason ?? "passed";
  run.recorder.debug(`Checks of the ${candidate.role} plan, with ${candidate.changes.length} changes: ${verdict}`);
  return findings;
}
function enforce(recorder, findings) {
  for (const finding of findings) if (!isFailure(finding)) recorder.warn(finding);
  const failure = findings.find(isFailure);
  if (failure) throw new RunError(failure);
}

// src/phases/drift.ts
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";
var isTree2 = (value) => typeof value === "object" && value !== null;
var isEmpty2 = (value) => value === void 0 || value === null || value === "" || isTree2(value) && Object.keys(value).length === 0;
var differ = (a, b) => !(isEmpty2(a) && isEmpty2(b)) && !isDeepStrictEqual9(a, b);
function isReverted(was, found, planned, unknown2) {
  if (unknown2 === true || !differ(was, found)) return false;
  if (!isTree2(was) || !isTree2(found) || !isTree2(planned)) return differ(found, planned);
  return Object.keys({ ...was, ...found }).some(
    (key) => isReverted(valueAt(was, key), valueAt(found, key), valueAt(planned, key), valueAt(unknown2, key))
  );
}
function relevantDrift(drift, changes, values) {
  const changing = new Set(changes.map(({ address }) => address));
  const bears = ({ address, before, after, unknown: unknown2 }) => {
    const was = values.unrefreshed.get(address);
    const read3 = (values.relevant.get(address) ?? []).filter((path18) => path18.length > 0);
    return changing.has(address) && after !== void 0 && isReverted(was, before, after, unknown2) || read3.some((path18) => differ(valueAt(was, ...path18), valueAt(before, ...path18)));
  };
  return drift.filter(({ address, action }) => {
    const planned = values.planned.get(address);
    return action === "delete" ? changing.has(address) : action === "update" && planned && bears(planned);
  }).map(({ address, action }) => ({ address, action }));
}

// src/preview/rounds.ts
import { isDeepStrictEqual as isDeepStrictEqual10 } from "node:util";

// src/preview/deliveries.ts
function fromStream(address, objects, exact, ifMissing) {
  return objects.flatMap((object2) => {
    const kind = kindOfCrd(object2);
    return kind ? [{ ...kind, address, exact, ifMissing, size: object2.text.length, crd: lazy(() => crdFrom(object2.body())) }] : [];
  });
}
function deliveredBy(contents, change, parse4) {
  const { address } = change;
  const chart = contents.charts.planned.get(address);
  if (chart)
    return [
      ...fromStream(address, chart.objects, chart.exact, false),
      ...fromStream(address, creates(change) ? chart.crds : [], chart.exact, true)
    ];
  const { after, unknown: unknown2 } = contents.planValues.planned.get(address) ?? {};
  if (!isCrd(manifestObject(address, after))) return [];
  const body = textAt(after, "yaml_body");
  if (body) return fromStream(address, parse4(body).slice(0, 1), true, false);
  const exact = !hasUnknown(valueAt(unknown2, "manifest", "spec"));
  return declaredKinds(contents, address).map((kind) => ({
    ...kind,
    address,
    exact,
    ifMissing: false,
    size: 0,
    crd: lazy(() => crdFrom(after?.manifest))
  }));
}
var deliveriesOf = (contents, changes, parse4) => changes.filter((change) => altersValues(change) && change.action !== "delete").flatMap((change) => deliveredBy(contents, change, parse4));

// src/preview/redirect.ts
var INERT_EXEC = ["exec {", '  api_version = "client.authentication.k8s.io/v1beta1"', '  command     = "none"', "}"];
var directoryOf = (configuration, { prefix }) => configuration.modules.get(prefix)?.directory ?? ".";
function canRedirect(configuration, provider) {
  const calls = [...configuration.modules.values()].filter(
    ({ directory }) => directory === directoryOf(configuration, provider)
  );
  return calls.length === 1 && !provider.block?.attributes.has("for_each");
}
function overrideOf(configuration, provider, url) {
  const { block: block2 } = provider;
  const alias = block2?.attributes.get("alias")?.constant();
  const lines = [
    ...typeof alias === "string" ? [`alias = ${quoteHcl(alias)}`] : [],
    `host = ${quoteHcl(url)}`,
    ...[...block2?.attributes.keys() ?? []].filter((name) => name !== "host" && ACCESS_ARGUMENTS.includes(name)).map((name) => `${name} = null`),
    ...block2?.blocks.some(({ type: type2, labels }) => (labels[0] ?? type2) === "exec") ? INERT_EXEC : []
  ];
  return `provider ${quoteHcl(localNameOf(configuration, provider))} {
${lines.map((line) => `  ${line}
`).join("")}}
`;
}
function redirects(configuration, urls) {
  const byDirectory = groupBy(urls, ({ provider }) => directoryOf(configuration, provider));
  return new Map(
    [...byDirectory].map(([directory, own]) => [
      overrideFile(directory, "preview"),
      own.map(({ provider, url }) => overrideOf(configuration, provider, url)).join("\n")
    ])
  );
}

// src/phases/blockers/spelling.ts
var SPACED = "with white space in it";
var withoutSpace = (text) => text.replace(/[\s\u200b]/g, "");
function misspelledApi(type2) {
  const written = apiVersionOf(type2);
  const right = withoutSpace(written).toLowerCase();
  if (right === written) return void 0;
  const fault = right.length < written.length ? SPACED : "with a capital letter in it";
  return { part: type2.version ? "apiVersion" : "API group", written, fault, right };
}
function misspelledKind({ group, kind }, known2) {
  const siblings2 = known2.filter((other) => other.group === group && other.kind !== "");
  if (siblings2.some((other) => other.kind === kind)) return void 0;
  const bare = withoutSpace(kind);
  const sameLetters = siblings2.find((other) => other.kind.toLowerCase() === bare.toLowerCase());
  const singular = siblings2.find((other) => other.plural === bare.toLowerCase());
  const where = group || "the core group";
  const found = (fault, right) => ({ part: "kind", written: kind, fault, right });
  if (bare !== kind) return found(SPACED, (sameLetters ?? singular)?.kind ?? bare);
  if (sameLetters) return found(`a kind of ${where} in the wrong letter case`, sameLetters.kind);
  return singular && found(`the plural of a kind in ${where}`, singular.kind);
}
var misspelling = (type2, known2) => misspelledApi(type2) ?? misspelledKind(type2, known2);

// src/preview/schemas.ts
var SMALL = 1e5;
function schemaFor(type2, usages, outlook) {
  const { group, kind } = type2;
  const { served = [], mayChange } = outlook;
  const live = served.find((each2) => sameKind(each2, type2));
  const offered = outlook.deliveries.filter((each2) => sameKind(each2, type2) && !(each2.ifMissing && live));
  const [delivery] = offered;
  const crd = delivery && (usages.length > 0 || delivery.size < SMALL) ? delivery.crd() : void 0;
  const misfits = usages.filter(({ misfit }) => misfit);
  const lacksVersion = (among) => usages.some((usage) => !serves(among, usage.type));
  if (crd && delivery) {
    const exact = delivery.exact && offered.length === 1;
    if (exact || misfits.length === 0 && !lacksVersion(resourcesOf(crd)))
      return { group, kind, crd, from: delivery.address, exact };
  } else if (usages.length === 0 || live && !lacksVersion(served) && !misfits.some(mayChange)) return void 0;
  if (misspelling(type2, [...served, ...outlook.deliveries]) || outlook.served && isBuiltIn(type2)) return void 0;
  const open = live && !delivery && misfits.length === 0 ? usages.filter((usage) => !serves(served, usage.type)) : usages;
  return { group, kind, crd: standIn(type2, open, live ?? (delivery && { plural: delivery.plural })), exact: false };
}
function schemasOf(outlook) {
  const keyOf3 = ({ group, kind }) => `${group}/${kind}`;
  const used = groupBy(outlook.usages, ({ type: type2 }) => keyOf3(type2));
  const types2 = new Map(
    [...outlook.deliveries, ...outlook.usages.map(({ type: type2 }) => type2)].map((type2) => [keyOf3(type2), type2])
  );
  return [...types2].flatMap(([key, type2]) => schemaFor(type2, used.get(key) ?? [], outlook) ?? []);
}

// src/preview/rounds.ts
var MOST_ROUNDS = 12;
var providerIdOf = ({ resources }, address) => metaOf(resources, address).provider.id;
var holdsObjects = (analysis, address) => [...analysis.planValues.stored.keys()].some(
  (stored) => !isData(stored) && providerIdOf(analysis, stored) === providerIdOf(analysis, address)
);
async function viewsOf(run, analysis) {
  const configuration = await run.root.configuration();
  const manifests = [...analysis.deferred.keys()].filter((block2) => needsSchema(block2));
  const views = uniqueBy(manifests, (address) => providerIdOf(analysis, address)).map(
    async (address) => {
      const provider = providerById(configuration, providerIdOf(analysis, address));
      if (!provider || !canRedirect(configuration, provider)) return [];
      if (!hasPendingProviderConfig(analysis, address))
        return [{ provider, address, client: await run.clusters.clientFor(address), schemas: [] }];
      return !holdsObjects(analysis, address) || replacesCluster(analysis, [address]) ? [{ provider, address, schemas: [] }] : [];
    }
  );
  return (await Promise.all(views)).flat();
}
function usagesIn(blockers) {
  return blockers.flatMap((blocker) => {
    if (blocker.cause !== "kind" && blocker.cause !== "field" || !blocker.type) return [];
    const { type: type2 } = blocker;
    const keys = blocker.cause === "field" ? blocker.fields.filter((path18) => /^\w+$/.test(path18)) : [];
    return blocker.addresses.map((address) => ({ address, type: type2, keys, misfit: blocker.cause === "field" || void 0 }));
  });
}
async function withSchemas(run, analysis, view, known2) {
  const usages = known2.usages.filter(({ address }) => providerIdOf(analysis, address) === view.provider.id);
  const deliveries = known2.deliveries.filter(({ address }) => onSameCluster(analysis, address, view.address));
  const types2 = [...deliveries, ...usages.map(({ type: type2 }) => type2)];
  const served = view.client && await askCluster(run, view.address, "its plan against the CRDs to come", (client) => discover(client, types2));
  if (view.client && !served) return void 0;
  const mayChange = ({ address }) => analysis.changes.some((change) => altersValues(change) && mayRewriteCrds(analysis, change.address)) || changedAncestors(analysis, [blockOf(address)]).some(
    (change) => !analysis.charts.planned.get(change.address)?.exact && mayInstall(analysis, change.address)
  );
  return { ...view, served, schemas: schemasOf({ served, deliveries, usages, mayChange }) };
}
async function chartsAfter(run, { plan, charts, views, errors }) {
  const isOpen = errors.blockers.length > 0 || views.some(({ schemas }) => schemas.some(({ from: from2 }) => !from2));
  const unread = addressesOf(
    plan.changes.filter(
      (change) => isRelease(change.address) && altersValues(change) && !charts.planned.has(change.address)
    )
  );
  if (!isOpen || unread.length === 0) return charts;
  return {
    ...charts,
    planned: new Map([...charts.planned, ...await run.charts.planned(await plan.values(), unread)])
  };
}
async function learn(run, { analysis }, round) {
  const { plan, errors } = round;
  const [planValues, charts, { objectsIn: objectsIn2 }] = await Promise.all([
    plan.values(),
    chartsAfter(run, round),
    import("./documents-T73NGJOJ.js")
  ]);
  const planned = [...planValues.planned.values()].flatMap(({ address, after }) => {
    const type2 = needsSchema(address) && manifestObject(address, after);
    return type2 ? [
      {
        address,
        type: { group: type2.group, kind: type2.kind, version: type2.version },
        keys: Object.keys(after?.manifest ?? {})
      }
    ] : [];
  });
  const usages = [
    ...round.usages,
    ...planned,
    ...usagesIn([...errors.blockers, ...errors.mistyped]),
    ...errors.incurable.flatMap(scopeLesson)
  ];
  const read3 = new Set(addressesOf(round.deliveries));
  const deliveries = [
    ...round.deliveries,
    ...deliveriesOf(
      { planValues, charts },
      plan.changes.filter(({ address }) => !read3.has(address)),
      objectsIn2
    )
  ];
  const views = await Promise.all(round.views.map((view) => withSchemas(run, analysis, view, { usages, deliveries })));
  return { ...round, charts, usages, deliveries, views: views.filter((view) => view !== void 0) };
}
async function planAgainst(run, overlay, { plan }, views) {
  const { root, engine } = run;
  const urls = views.map(({ provider, client, schemas }) => ({
    provider,
    url: overlay.serve(
      client,
      schemas.map(({ crd }) => crd)
    )
  }));
  const request = await root.overridden(plan.request, redirects(await root.configuration(), urls));
  const env = root.env.KUBE_HOST && (lockedMajorVersion(root.providers, "kubernetes") ?? 3) < 3 ? { KUBE_HOST: urls[0]?.url } : void 0;
  return engine.plan({ ...request, lookahead: true, env });
}
var schemasIn = (views) => views.map(({ schemas }) => schemas.map(({ crd }) => crd));
var standInsOf = (views) => new Set(views.flatMap(({ schemas }) => schemas.filter(({ from: from2 }) => !from2).map(({ crd }) => crd.metadata.name)));
async function planInRounds(run, overlay, start) {
  const { plan, analysis } = start;
  const configuration = await run.root.configuration();
  const usages = [...analysis.deferred.keys()].flatMap((block2) => writtenUsage(configuration, block2));
  const errors = { blockers: [...analysis.blockers], mistyped: [], incurable: [] };
  let round = {
    plan,
    errors,
    charts: analysis.charts,
    views: await viewsOf(run, analysis),
    usages,
    deliveries: []
  };
  for (let count = 1; count <= MOST_ROUNDS; count++) {
    const next = await learn(run, start, round);
    const isNews = !isDeepStrictEqual10(schemasIn(next.views), schemasIn(round.views)) || count === 1 && next.views.some(({ client }) => !client);
    const mayGain = round.plan.errors.length > 0 || standInsOf(next.views).size < standInsOf(round.views).size;
    if (next.views.length === 0 || !isNews || !mayGain)
      return { ...next, views: count === 1 ? next.views : round.views };
    run.recorder.debug(
      `Preview, round ${count}: ${next.views.flatMap(({ schemas }) => schemas.map(({ kind, from: from2 }) => `${kind} from ${from2 ?? "a stand-in"}`)).join(", ")}`
    );
    const previewed2 = await planAgainst(run, overlay, start, next.views);
    round = { ...next, plan: previewed2, errors: await errorsOf(run, previewed2) };
  }
  return round;
}

// src/preview/seen.ts
var viewOf2 = ({ views, analysis }, address) => views.find(({ provider }) => provider.id === providerIdOf(analysis, address));
var schemaOf2 = (seen, address, type2) => type2 && viewOf2(seen, address)?.schemas.find((schema2) => sameKind(schema2, type2));
var isBelieved = (seen, address) => !hasPendingProviderConfig(seen.analysis, address) || viewOf2(seen, address) !== void 0 || !holdsObjects(seen.analysis, address);

// src/preview/certain-errors.ts
var OF_THE_ENGINE = /^((Resource|Module output value) p(re|ost)condition failed|Instance cannot be destroyed|Invalid (value for (input )?variable|index|function argument|operand|template interpolation value)|Error in function call|Unsupported attribute|Incorrect attribute value type|Duplicate object key|Attempt to (get attribute from|index) null value|Output refers to sensitive values)/;
var OF_ITS_OWN_VALUES = /postcondition|cannot be destroyed/;
var PURE_DATA = /_documents?$|^template_/;
function placesOf(configuration, { address, location }) {
  return address ? [blockOf(address)] : location ? configuration.blocksAt(location).map(([place]) => place) : [];
}
var changeableData = ({ blocks }) => [...blocks.keys()].filter((block2) => isData(block2) && !PURE_DATA.test(typeOf(block2)));
function isCertain(error, configuration, resources, unsure) {
  if (!OF_THE_ENGINE.test(error.summary)) return false;
  const places = placesOf(configuration, error);
  const sources = OF_ITS_OWN_VALUES.test(error.summary) ? unsure : unsure.filter((block2) => !places.includes(block2));
  const influenced = [...resources.flow.influenced(sources)];
  if (places.length === 0) return !influenced.some((node2) => /(^|\.)(local|output)\./.test(node2));
  return !influenced.some((node2) => places.some((place) => node2 === place || node2.startsWith(`${place}.`)));
}
function certainErrors(seen) {
  const { analysis, errors, configuration } = seen;
  const { resources } = analysis;
  const misfits = [...errors.blockers.filter(hasCause("field")), ...errors.mistyped].filter((blocker) => {
    const [address = ""] = blocker.addresses;
    const [view, type2] = [viewOf2(seen, address), gvkOf(blocker)];
    if (!view || !type2 || analysis.planValues.planned.has(address)) return false;
    return schemaOf2(seen, address, type2)?.exact ?? (view.served !== void 0 && serves(view.served, type2));
  });
  const changing = [...resources.blocks.keys()].filter(
    (block2) => hasPendingProviderConfig(analysis, block2) && holdsObjects(analysis, block2)
  );
  const guessed = seen.usages.filter(({ address, type: type2 }) => schemaOf2(seen, address, type2)?.exact === false).map(({ address }) => blockOf(address));
  const unsure = unique([...changeableData(resources), ...guessed, ...changing]);
  return [
    ...misfits.map((blocker) => placedDiagnostic(blocker, resources)),
    ...errors.incurable.filter((error) => isCertain(error, configuration, resources, unsure))
  ];
}

// src/explain/phase.ts
var lacksOf2 = (blockers) => unique(blockers.map(describeLack)).join(", ");
function describeDeferral({ own, upstream }) {
  if (own.length > 0) return `needs ${lacksOf2(own)}`;
  if (upstream.length > 0) return `depends on a resource that needs ${lacksOf2(upstream)}`;
  return "has a provider whose configuration is changing";
}
var describeDeferred = ({ deferred }) => [...deferred].map(([address, deferral]) => ({ address, reason: describeDeferral(deferral) }));
function describePhase(analysis, changes, alsoHeld = []) {
  const taken = new Set(addressesOf(changes));
  const waiting = believedChanges(analysis).filter(({ address }) => !taken.has(address));
  const listed2 = new Set(addressesOf(waiting));
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed2.has(address))],
    deferred: describeDeferred(analysis)
  };
}
function describeReliance(analysis, blockers, phase) {
  const likeliest = new Set(blockers.flatMap((blocker) => addressesOf(cureFor(analysis, blocker).changes)));
  const counted = phase.filter(({ address }) => likeliest.has(address));
  const users = inline(unique(blockers.flatMap(({ addresses }) => addresses)));
  return `No chart or manifest in this plan is known to bring ${lacksOf2(blockers)}, which ${users} needs. The apply counts on ${inline(addressesOf(counted.length > 0 ? counted : phase))}, or on a controller, to bring it. Check the spelling.`;
}

// src/preview/conclude.ts
var uncheckedIn = (seen) => [...seen.values.planned.values()].filter(
  ({ address, after }) => needsSchema(address) && schemaOf2(seen, address, manifestObject(address, after))?.exact === false
).map(({ address }) => address);
function missingKinds(seen) {
  const lacking = seen.usages.filter(({ address, type: type2 }) => {
    const view = viewOf2(seen, address);
    return view && type2.version && (view.served ? !serves(view.served, type2) : !isBuiltIn(type2));
  });
  const named = (address, type2) => seen.analysis.blockers.some(
    (blocker) => blocker.cause === "kind" && blocker.type && sameKind(blocker.type, type2) && blocker.addresses.map(blockOf).includes(blockOf(address))
  );
  const diagnostic = { severity: "error", summary: "The cluster does not serve this kind yet", detail: "" };
  const blockers = lacking.filter(({ address, type: type2 }) => !named(address, type2)).map(({ address, type: type2 }) => ({ cause: "kind", type: type2, addresses: [blockOf(address)], diagnostic }));
  return uniqueBy(blockers, (blocker) => lackKey(blocker) + blocker.addresses.join());
}
function unseenIn(seen, missing) {
  const { analysis, errors, configuration } = seen;
  const { resources } = analysis;
  const left = analysisOf({ ...analysis, blockers: [...errors.blockers, ...errors.mistyped] });
  const isUnseen = (block2) => {
    const { own = [], upstream = [] } = left.deferred.get(block2) ?? {};
    return own.length + upstream.length > 0 || left.deferred.has(block2) && !isBelieved(seen, block2);
  };
  const needed = missing.filter(({ addresses }) => addresses.some(isUnseen));
  const blocked = describeDeferred(analysisOf({ ...left, blockers: [...left.blockers, ...needed] })).filter(
    ({ address }) => isUnseen(address)
  );
  const failed = errors.incurable.flatMap((error) => {
    const places = placesOf(configuration, error);
    const reason = `could not be previewed: ${withoutValues(error.summary)}`;
    const reached = [...places, ...resources.graph.downstream(places)].filter(
      (node2) => resources.blocks.has(node2) && !isData(node2)
    );
    return (reached.length > 0 ? reached : [...analysis.deferred.keys()]).map((address) => ({ address, reason }));
  });
  return uniqueBy([...blocked, ...failed], ({ address }) => address);
}
function previewPlanOf(seen) {
  const { analysis, plan, values, charts, deliveries } = seen;
  const { resources } = analysis;
  const missing = missingKinds(seen);
  const unseen = unseenIn(seen, missing);
  const changes = [
    ...plan.changes.filter(({ address, action }) => action === "delete" || isBelieved(seen, address)),
    ...unseen.length > 0 ? believedChanges(analysis).filter(
      ({ address }) => !values.planned.has(address) && !addressesOf(plan.changes).includes(address)
    ) : []
  ];
  const inUse = /* @__PURE__ */ new Set([...addressesOf(changes).map(blockOf), ...addressesOf(unseen)]);
  const blockers = [
    ...analysis.blockers,
    ...missing.filter(({ addresses }) => addresses.some((block2) => inUse.has(block2)))
  ];
  const undeclared2 = blockers.filter(hasCause("kind", "field")).filter(({ type: type2 }) => type2 && !deliveries.some((delivery) => sameKind(delivery, type2)));
  const unchecked = uncheckedIn(seen);
  const guessed = unique(unchecked.map(blockOf));
  const shown = changeableData(resources).filter(
    (block2) => viewOf2(seen, block2) && (!viewOf2(seen, block2)?.client || /^kubernetes_resources?$/.test(typeOf(block2)))
  );
  const readsObject = (block2) => /\.object\b/.test(seen.configuration.block(block2)?.text ?? "") || !resources.blocks.has(block2);
  const readers = [...resources.flow.influenced(guessed)].filter((node2) => !guessed.includes(node2) && readsObject(node2));
  return {
    plan,
    changes,
    unseen,
    unchecked: new Set(unchecked),
    altered: resources.flow.influenced([...shown, ...readers]),
    blockers,
    undeclared: undeclared2,
    charts
  };
}

// src/preview/preview-plan.ts
var withoutOverlay = (plan, analysis) => ({
  plan,
  changes: believedChanges(analysis),
  unseen: describeDeferred(analysis),
  unchecked: /* @__PURE__ */ new Set(),
  altered: /* @__PURE__ */ new Set(),
  blockers: analysis.blockers,
  undeclared: [],
  charts: analysis.charts
});
var informedByPreview = (analysis, { changes, unseen, charts }) => unseen.length > 0 ? { ...analysis, charts } : { ...analysis, charts, previewed: changes };
function previewOf({ changes, unseen, unchecked, blockers }, analysis, first) {
  const early = new Set(addressesOf(first));
  const isCured = (blocker) => first.some(({ address }) => declares(analysis, address, blocker));
  const isLast = unseen.length === 0 && blockers.every(isCured) && changes.filter(({ action }) => action === "delete").length < 2;
  return {
    complete: unseen.length === 0,
    changes: changes.map((change) => ({
      ...change,
      checked: !unchecked.has(change.address),
      phase: early.has(change.address) ? 1 : isLast ? 2 : void 0
    })),
    unseen
  };
}
function previewOfClean(changes, phases = [changes]) {
  const numbers = new Map(phases.flatMap((phase, index2) => phase.map(({ address }) => [address, index2 + 1])));
  return {
    complete: true,
    changes: changes.map((change) => ({ ...change, checked: true, phase: numbers.get(change.address) })),
    unseen: []
  };
}

// src/preview/look-ahead.ts
function warnOfRetired({ recorder }, seen) {
  for (const { address, values } of seen.analysis.planValues.stored.values()) {
    const object2 = needsSchema(address) ? manifestObject(address, values) : void 0;
    const schema2 = schemaOf2(seen, address, object2);
    if (!object2 || !schema2?.exact || serves(resourcesOf(schema2.crd), object2)) continue;
    const message = `${schema2.from} stops serving ${describeType(object2)}, which state holds for ${address}. Once that is applied, the provider cannot read the object, and the run stops with the steps to repair state. To avoid that, move to a version that both CRDs serve first.`;
    recorder.warn({ message });
  }
}
async function lastRound(run, start) {
  let overlay;
  try {
    overlay = await Overlay.start();
    run.recorder.hide([overlay.secret]);
    return await planInRounds(run, overlay, start);
  } catch (error) {
    if (run.host.signal.aborted) throw interrupted();
    run.recorder.warn({
      message: `The preview failed, so the deferred resources are planned later: ${messageOf(error)}`
    });
    return void 0;
  } finally {
    overlay?.close();
  }
}
async function lookAhead(run, start, checkKinds) {
  const { settings, root, engine, recorder } = run;
  const { analysis } = start;
  const round = settings.preview ? await lastRound(run, start) : void 0;
  if (!round) return withoutOverlay(start.plan, analysis);
  const seen = { ...round, analysis, values: await round.plan.values(), configuration: await root.configuration() };
  if (round.plan !== start.plan) await checkKinds(round.errors.blockers.filter(hasCause("kind")), round.deliveries);
  const certain = certainErrors(seen);
  if (certain.length > 0)
    throw new RunError(explainErrors("plan-failed", certain, { binary: engine.identity.name, values: seen.values }));
  const uncertain = round.errors.incurable;
  for (const error of uncertain.slice(0, 3))
    recorder.warn({
      message: `The preview met an error that the real plan may not:
${describeDiagnostic(error)}`,
      location: error.location
    });
  if (uncertain.length > 3)
    recorder.debug(`More errors of the preview: ${inline(uncertain.slice(3).map(describeDiagnostic))}`);
  warnOfRetired(run, seen);
  const preview = previewPlanOf(seen);
  return round.plan.errors.length > 0 && preview.unseen.length === 0 ? withoutOverlay(start.plan, analysis) : preview;
}

// src/setup/run.ts
var timeOf = ({ clock, settings }) => ({
  now: clock.now(),
  timeoutMs: settings.waitTimeoutMs
});

// src/explain/causes.ts
function groupFacts(type2, served) {
  if (!served) return ["The cluster could not be asked what it serves."];
  if (serves(served, type2))
    return [
      "Discovery lists it, yet the provider does not find it. Check that the provider uses this cluster, with working credentials."
    ];
  const inGroup = served.filter(({ group }) => group === type2.group);
  const versions = inGroup.filter(({ kind }) => kind === type2.kind).map(apiVersionOf);
  if (versions.length > 0)
    return [
      `${type2.kind} is served only as ${versions.join(", ")}. Use that apiVersion, or install a CRD that has ${type2.version}.`
    ];
  if (inGroup.length === 0) return [`The cluster serves nothing in ${type2.group}.`];
  const kinds = unique(inGroup.map(({ kind }) => kind));
  const like = mostAlike(type2.kind, kinds, 0.7);
  return [
    `${type2.group || "The core group"} serves: ${inline(kinds.toSorted(), 30)}.`,
    ...like ? [`Did you mean "${like}"?`] : []
  ];
}
function installerAdvice({ installed, bounded }) {
  if (installed.length > 0)
    return `${inline(installed)} did not bring it. Check the spelling, and that the chart is set to install its CRDs. If an operator makes it later, raise wait-timeout.`;
  return bounded ? "Nothing within the given targets installs it. Check the spelling, or add what holds its CRD to the target option." : "Nothing in this plan installs it. Check the spelling, or add the release or manifest that holds its CRD.";
}
function missingKind(blocker, context) {
  const { resources, served, waitedMs: waitedMs2 } = context;
  const { type: type2 } = blocker;
  const after = waitedMs2 >= 1e3 ? ` after ${duration(waitedMs2 / 1e3)}` : "";
  if (type2 && isBuiltIn(type2))
    return [
      `${who(blocker, resources)} needs ${describeType(type2)}, a built-in API that this cluster does not serve: it was removed, or is not enabled. Waiting cannot bring it.`,
      ...groupFacts(type2, served),
      "Move the object to an API that this Kubernetes version has."
    ];
  return [
    `${who(blocker, resources)} needs ${type2 ? describeType(type2) : "an apiVersion"}, which the cluster does not serve${after}.`,
    ...type2 ? groupFacts(type2, served) : [],
    installerAdvice(context),
    ...blocker.addresses.some((address) => isRelease(address)) ? [CRD_AND_OBJECT] : []
  ];
}
function staleState(blocker, all, { resources, served, binary: binary2 }) {
  const { type: type2, addresses } = blocker;
  const current = served?.find(({ group, kind }) => group === type2?.group && kind === type2.kind);
  const imports = all.filter(hasCause("stale")).flatMap(
    ({ addresses: [address], object: object2 }) => current && address && object2 && addresses.includes(address) ? [`${binary2} import ${shellWord(address)} ${shellWord(importId(address, { ...object2, ...current }))}`] : []
  );
  return [
    `${who(blocker, resources)} is in state as ${type2 ? describeType(type2) : "a kind or version"}, which the cluster no longer serves, and this plan does not bring it back.`,
    current ? `The kind is now served as ${apiVersionOf(current)}. Set that apiVersion in the configuration, and then adopt the objects again:` : "Install its CRD again or, if the objects are gone for good, have the engine forget them:",
    indented([...unique(addresses).map((address) => `${binary2} state rm ${shellWord(address)}`), ...imports], 200)
  ];
}
function missingField(blocker, { resources, installed }) {
  const releases = installed.filter((address) => isRelease(address));
  return [
    `${who(blocker, resources)} sets ${blocker.fields.join(", ") || "a field"}, which the schema of ${blocker.type ? describeType(blocker.type) : "its kind"} does not have (${blocker.diagnostic.summary}).`,
    releases.length > 0 ? `${inline(releases)} changed, and the field did not arrive. The likely cause: Helm installs a chart's crds/ folder once, and never upgrades it. Apply the new CRDs yourself, or use the chart's option or companion chart that templates them. If the CRD is current, check the field's spelling.` : "Check the field's spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder."
  ];
}
var NEXT_STEPS = {
  keys: "No further change can make this known: what it comes from differs in every plan. Build it from values that are known at plan.",
  namespace: "Nothing in this plan creates that namespace. Add a resource for it, or set create_namespace on its release.",
  webhook: "If the webhook is only slow to start, raise wait-timeout."
};
function linesFor(blocker, all, context) {
  const down = unavailableFor(blocker, context);
  if (down.length > 0)
    return [`${who(blocker, context.resources)} needs ${describeLack(blocker)}.`, ...aggregatedApiDown(down)];
  if (blocker.cause === "kind") return missingKind(blocker, context);
  if (blocker.cause === "stale") return staleState(blocker, all, context);
  if (blocker.cause === "field") return missingField(blocker, context);
  const errors = all.filter((other) => lackKey(other) === lackKey(blocker)).map(({ diagnostic }) => diagnostic);
  const next = NEXT_STEPS[blocker.cause];
  return [
    describeDiagnostic(placedDiagnostic(blocker, context.resources)),
    ...adviceFor(errors, context).slice(0, 5),
    ...next ? [next] : []
  ];
}

// src/explain/blocked.ts
function isDoubtful(blocker, context) {
  const { served } = context;
  const { cause, diagnostic } = blocker;
  const type2 = gvkOf(blocker);
  if (!type2 || !diagnosticText(diagnostic).includes("isn't valid for cluster")) return false;
  if (unavailableFor(blocker, context).length > 0) return false;
  return served ? serves(served, type2) : cause === "stale" || isBuiltIn(type2);
}
function reasonFor2(blockers, context) {
  const missing = blockers.filter(hasCause("kind", "stale"));
  if (missing.some((blocker) => blocker.cause === "stale" && unavailableFor(blocker, context).length === 0))
    return "stale-state";
  return missing.length > 0 ? "kind-not-served" : `${context.stage}-failed`;
}
function explainBlocked(blockers, context) {
  const uncertain = blockers.filter((blocker) => isDoubtful(blocker, context)).map(({ diagnostic }) => diagnostic);
  if (uncertain.length > 0) return explainErrors(`${context.stage}-failed`, uncertain, context);
  const groups = merged2(blockers);
  return {
    reason: reasonFor2(blockers, context),
    message: groups.slice(0, 20).flatMap((blocker) => linesFor(blocker, blockers, context)).join("\n"),
    location: groups.map((blocker) => locationOf(blocker, context.resources)).find(Boolean)
  };
}
function explainHopeless(blockers, declared, context) {
  const { resources, served = [] } = context;
  const typos = merged2(blockers.filter(({ cause }) => cause === "kind")).filter(awaitsKind).flatMap((blocker) => {
    const found = misspelling(blocker.type, [...served, ...declared]);
    return found ? [{ blocker, ...found }] : [];
  });
  if (typos[0]) {
    const lines = typos.map(
      ({ blocker, part, written, fault, right }) => `${who(blocker, resources)} has ${part} ${JSON.stringify(written)}, ${fault}.
Write "${right}".`
    );
    return { reason: "misspelled-kind", message: lines.join("\n"), location: locationOf(typos[0].blocker, resources) };
  }
  const builtIn = blockers.filter(hasCause("kind", "stale", "field")).filter(({ cause, type: type2 }) => type2 && isBuiltIn(type2) && (cause === "field" || !serves(served, type2)));
  return builtIn.length > 0 ? explainBlocked(builtIn, context) : void 0;
}
function explainRefusedNames(blocker, definition, complaint, resources) {
  return {
    reason: "kind-not-served",
    message: `${who(blocker, resources)} needs the CRD ${definition}, and the API server refuses its names: ${complaint}
Waiting cannot cure that. Rename it, or remove the CRD that it clashes with.`,
    location: locationOf(blocker, resources)
  };
}

// src/run/discovery.ts
var waitTargetOf = (analysis) => ({
  blockers: analysis.blockers.filter(
    ({ addresses }) => !addresses.some((address) => hasPendingProviderConfig(analysis, address))
  ),
  resources: analysis.resources,
  stage: "plan",
  declared: analysis.changes.flatMap(({ address }) => declaredKinds(analysis, address))
});
var typesOf = (blockers) => blockers.map(({ type: type2 }) => type2);
async function queryDiscovery({ clusters, host }, all) {
  const placed3 = await Promise.all(
    all.filter(awaitsKind).map(async (blocker) => ({
      blocker,
      client: await clusters.clientFor(blocker.addresses[0] ?? "kubernetes_manifest.unknown")
    }))
  );
  const results = await Promise.all(
    [...groupBy(placed3, ({ client }) => client)].map(async ([client, group]) => {
      const blockers = group.map(({ blocker }) => blocker);
      try {
        return { client, blockers, served: await discover(client, typesOf(blockers), POLL_TIMEOUT_MS) };
      } catch (trouble) {
        if (!isApiError(trouble)) throw trouble;
        return { client, blockers, trouble };
      }
    })
  );
  if (host.signal.aborted) throw interrupted();
  return results;
}
var servedIn = (results) => results.flatMap(({ blockers, served = [] }) => blockers.filter(({ type: type2 }) => serves(served, type2)));
var failureContext = ({ engine, settings, recorder }, state, { resources, stage }) => ({
  resources,
  stage,
  waitedMs: 0,
  installed: [...state.installed],
  applied: recorder.phases.flatMap(completed),
  bounded: settings.targets.length > 0,
  binary: engine.identity.name
});
function rejectHopeless(run, state, target, results) {
  const fields = { blockers: target.blockers.filter(hasCause("field")), served: void 0 };
  for (const { blockers, served } of [...results, fields]) {
    const failure = explainHopeless(blockers, target.declared, { ...failureContext(run, state, target), served });
    if (failure) throw new RunError(failure);
  }
}
async function rejectRefusedNames({ resources }, results) {
  for (const { client, blockers, served } of results) {
    if (!served) continue;
    for (const { name, group, kind, complaint } of await refusedCrds(client, typesOf(blockers), served).catch(
      () => []
    )) {
      const blocker = blockers.find(({ type: type2 }) => type2.group === group && type2.kind === kind);
      if (blocker) throw new RunError(explainRefusedNames(blocker, name, complaint, resources));
    }
  }
}
async function givingUp(run, state, target) {
  const waited = waitedMs(state, run.clock.now());
  const results = await queryDiscovery(run, target.blockers);
  rejectHopeless(run, state, target, results);
  await rejectRefusedNames(target, results);
  const answered = results.length > 0 && results.every(({ served: served2 }) => served2);
  const served = answered ? results.flatMap((result) => result.served ?? []) : void 0;
  const down = await Promise.all(
    results.map(({ client, blockers }) => unavailableApis(client, typesOf(blockers)).catch(() => []))
  );
  const values = await run.root.latest?.values();
  const context = { ...failureContext(run, state, target), served, waitedMs: waited, unavailable: down.flat(), values };
  return new RunError(explainBlocked(target.blockers, context));
}

// src/run/warnings.ts
var EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/;
async function passOnWarnings({ recorder }, plan, diagnostics) {
  const warnings = diagnostics.filter(({ severity, summary: summary2 }) => severity === "warning" && !EXPECTED.test(summary2));
  if (warnings.length === 0) return;
  await plan.values();
  for (const [text, [first, ...others]] of groupBy(warnings, diagnosticText)) {
    const more = others.length > 0 ? `
  (and ${others.length} more like it)` : "";
    if (first) recorder.warn({ message: describeDiagnostic(first) + more, location: first.location }, text);
  }
}

// src/run/plan-whole.ts
async function planWithoutRepeats(run, request, state, frozen = []) {
  const { root, engine, recorder } = run;
  const plan = await engine.plan(request);
  if (!plan.changes.some(({ address }) => state.applied.has(address))) return plan;
  const fresh = blocksToFreeze(await root.resources(), plan.changes, state).filter(
    ({ address }) => !addressesOf(frozen).includes(address)
  );
  if (fresh.length === 0) return plan;
  recorder.debug(`Left as this run applied them, though they differ in every plan: ${inline(addressesOf(fresh))}`);
  const all = [...frozen, ...fresh];
  const freezing = overriding(
    "once",
    all.map((block2) => ({ ...block2, body: "lifecycle { ignore_changes = all }" }))
  );
  const next = await planWithoutRepeats(run, await root.overridden(request, freezing), state, all);
  return next.errors.length === plan.errors.length ? next : plan;
}
async function destroyFailure(run, plan, state) {
  const isOfState = hasCause("stale", "conversion");
  if (!triage(plan.diagnostics, "plan").blockers.some(isOfState))
    return new RunError(
      explainErrors("plan-failed", plan.errors, {
        binary: run.engine.identity.name,
        values: await readableValues(plan)
      })
    );
  const target = waitTargetOf(await analyzeFailed(run, plan, state));
  return givingUp(run, state, { ...target, blockers: target.blockers.filter(isOfState) });
}
function isBlockedByUncreated({ diagnostics }) {
  const { blockers, incurable } = triage(diagnostics, "plan");
  return incurable.length === 0 && blockers.length > 0 && blockers.every(hasCause("kind", "keys", "field"));
}
async function planDestroy(run, state) {
  const { engine, settings } = run;
  const { targets } = settings;
  const planWith = (request) => engine.plan({ mode: "destroy", targets, ...request });
  let plan = await planWith({});
  if (isBlockedByUncreated(plan) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address));
    plan = await planWith({ targets: unique(stored.map(resourceOf)) });
  }
  const isStuck = isBlockedByUncreated(plan) || plan.errors.length > 0 && state.applied.size > 0;
  return isStuck ? planWith({ refresh: false }) : plan;
}
async function planWhole(run, state) {
  const { settings, root } = run;
  const plan = settings.destroy ? await planDestroy(run, state) : await planWithoutRepeats(run, { mode: "normal", targets: settings.targets, replace: toReplace(state) }, state);
  root.latest = plan;
  await passOnWarnings(run, plan, plan.diagnostics);
  if (settings.destroy && plan.errors.length > 0) throw await destroyFailure(run, plan, state);
  return plan;
}

// src/run/inspect.ts
async function inspectClean(run, plan, state) {
  const { changes } = plan;
  if (changes.length === 0 && state.unsent.size === 0)
    return { plan, changes, contents: { planValues: NO_VALUES, charts: NO_CHARTS } };
  const planValues = await plan.values();
  const installed = await run.charts.installed(planValues, addressesOf(changes).filter(isRelease));
  const contents = { planValues, charts: { planned: /* @__PURE__ */ new Map(), installed } };
  if (blindUpgrades(contents, changes).length === 0) return { plan, changes, contents };
  const known2 = { ...contents, resources: await run.root.resources(), servers: /* @__PURE__ */ new Map() };
  return { plan, changes, contents, analysis: analysisWith(run, plan, state, known2, []) };
}
async function inspectBlocked(run, plan, analysis, state) {
  const keys = unknowable(analysis);
  if (keys.length > 0) throw await givingUp(run, state, { ...waitTargetOf(analysis), blockers: keys });
  const checkKinds = async (blockers, declared) => {
    const target = { ...waitTargetOf({ ...analysis, blockers }), declared };
    rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers));
  };
  await checkKinds(analysis.blockers, waitTargetOf(analysis).declared);
  const time = run.settings.command === "plan" ? void 0 : timeOf(run);
  const seen = { plan, changes: plan.changes, contents: analysis, analysis, time };
  if (state.preview || !["phase", "refuse"].includes(nextStep(seen, state).kind)) return seen;
  const preview = await lookAhead(run, { plan, analysis }, checkKinds);
  return { ...seen, analysis: informedByPreview(analysis, preview), preview };
}
async function noteDrift({ recorder }, plan, state, analysis) {
  const drift = plan.drift.filter(
    ({ address }) => !state.applied.has(address) && !(analysis && hasPendingProviderConfig(analysis, address))
  );
  if (drift.length > 0 && (plan.changes.length > 0 || plan.outputsChange))
    recorder.drifted(relevantDrift(drift, plan.changes, await plan.values()));
}
async function inspect(run, state) {
  const plan = await planWhole(run, state);
  if (run.settings.destroy) return inspectClean(run, plan, state);
  const blocked = await analyzePlan(run, plan, state);
  const seen = await (blocked ? inspectBlocked(run, plan, blocked, state) : inspectClean(run, plan, state));
  await noteDrift(run, seen.preview?.plan ?? plan, state, blocked);
  return seen;
}

// src/run/show.ts
import { randomBytes as randomBytes2 } from "node:crypto";
import fs20 from "node:fs";
import path16 from "node:path";

// src/phases/retry.ts
var MOST_RETRIES_WHEN_SERVED = 4;
function decideRetry(blockers, progressed, state, { now, timeoutMs }) {
  const renewsToken = blockers.some(({ cause }) => cause === "token");
  if (renewsToken && state.stall.tokenRenewed) return void 0;
  if (state.stall.retries > 0 && waitedMs(state, now) >= timeoutMs) return void 0;
  const rest = blockers.filter(({ cause }) => cause !== "token" && !(cause === "namespace" && progressed));
  return { type: "retry", blockers: rest, renewsToken, unexplained: false };
}
function retryDeadlineMs(state, { now, timeoutMs }) {
  const { applyBlockers, applied, served, stall } = state;
  const isServed = (type2) => type2 !== void 0 && served.has(gvkKey(type2));
  if (stall.retries > MOST_RETRIES_WHEN_SERVED && applyBlockers.map(gvkOf).every(isServed)) return void 0;
  const untilMs = patienceMs(applyBlockers, applied.size > 0, timeoutMs);
  return waitedMs(state, now) < untilMs ? untilMs : void 0;
}
var mayBeRepeated = (error) => error.address !== void 0 && !/provisioner error|^Plugin did not respond|inconsistent result/.test(error.summary);
function concerns(error, object2, kinds) {
  const words = new Set(
    diagnosticText(error).toLowerCase().split(/[^\w.-]+|\.(?!\w)/)
  );
  return kinds.some(
    ({ group, kind, plural: plural2 }) => object2 && sameKind(object2, { group, kind }) || [group, kind.toLowerCase(), plural2, `${plural2}.${group}`].some((name) => name !== "" && words.has(name))
  );
}
var strandsRelease = ({ address, summary: summary2 }, stored, { planned }) => address !== void 0 && summary2 === "Helm release error" && stored?.has(address) === false && planned.get(address)?.after?.upgrade_install !== true;
var misplanned = ({ address, summary: summary2, detail }) => summary2 === "Provider produced inconsistent final plan" && /\bkubernetes_manifest\./.test(address ?? detail);
function isRetry(last, { changes }) {
  const unfinished = new Set(last?.unfinished);
  const left = new Set(last?.changes.filter(({ address }) => unfinished.has(address)).map(describeChange));
  return left.size > 0 && left.size === changes.length && changes.every((change) => left.has(describeChange(change)));
}

// src/explain/finalizers.ts
var describeStuck = ({ address, object: object2, finalizers, holds }) => `${address}: ${describeObject(object2)} ${[...finalizers.length > 0 ? [`has the finalizers ${finalizers.join(", ")}`] : [], ...holds.length > 0 ? [`is not empty: ${holds.join("; ")}`] : []].join(", and ")}`;
var patch = (name) => `kubectl patch ${name} --type=merge -p '{"metadata":{"finalizers":null}}'`;
function explainStuck(stuck, removed) {
  const patches = stuck.map(
    ({ object: object2, finalizers }) => patch(finalizers.length > 0 ? kubectlName(object2) : `KIND NAME -n ${object2.name}`)
  );
  return [
    "These are waiting for a controller to clear their finalizers:",
    indented(stuck.map(describeStuck), 10),
    removed.length > 0 ? `This run removed ${inline(removed)}. If that was their controller, nothing will clear them now: install it again, and remove the objects first.` : "Check that the controller runs, and read its log.",
    "To skip its clean-up, at the risk of leaving things behind:",
    indented(capped(patches, 10))
  ].join("\n");
}

// src/run/finalizers.ts
var POLL_MS = 500;
var SLOW_DELETE_MS = 19e3;
var LOOK_EVERY_MS = 5e3;
async function contentsBefore({ charts }, plan, addresses) {
  const planValues = await plan.values();
  return {
    planValues,
    charts: { planned: /* @__PURE__ */ new Map(), installed: await charts.installed(planValues, addresses.filter(isRelease)) }
  };
}
async function stuckObjects(run, plan, addresses) {
  if (addresses.length === 0) return [];
  const contents = await withScopes(run, await contentsBefore(run, plan, addresses), addresses);
  const owned = addresses.flatMap((address) => ownedBefore(contents, address)).filter(({ address, ref }) => !(isRelease(address) && isBuiltIn(ref)));
  const found = await liveObjects(run, owned, { whole: ({ ref }) => isNamespace(ref) });
  return [...found].flatMap(([{ address }, live]) => {
    if (!live?.deleting) return [];
    const { group, kind, namespace, name, finalizers } = live;
    const holds = namespaceHolds(live);
    return finalizers.length + holds.length > 0 ? [{ address, object: { group, kind, namespace, name }, finalizers, holds }] : [];
  });
}
async function removedOperators3(run, plan) {
  const deleted = addressesOf(run.recorder.phases.flatMap(completed).filter(({ action }) => action === "delete"));
  const contents = await contentsBefore(run, plan, deleted);
  return deleted.filter((address) => mayBeOperator(contents, address));
}
async function waitUntilGone(run, plan) {
  const { settings, recorder, clock } = run;
  const deadline = clock.now() + settings.waitTimeoutMs;
  const stuck = await stuckObjects(run, plan, addressesOf(plan.changes));
  if (stuck.length === 0) return;
  recorder.note(
    `Waiting for finalizers (up to ${duration(settings.waitTimeoutMs / 1e3)}):
${indented(stuck.map(describeStuck), 10)}`
  );
  const look = () => stuckObjects(run, plan, unique(addressesOf(stuck)));
  const left = await waitUntil(clock, deadline, look, ({ length }) => length === 0);
  if (left.length > 0)
    throw new RunError({
      reason: "apply-failed",
      message: `${explainStuck(left, [])}
Their operators were left in place.`
    });
}
var isClusterObject = (address) => writerOf(address) !== void 0 && !isRelease(address);
var DeleteWatch = class {
  abandoned = [];
  control;
  #run;
  #plan;
  #abandon = new AbortController();
  #inFlight = /* @__PURE__ */ new Map();
  #stuck = /* @__PURE__ */ new Map();
  #timer;
  #looking;
  #lookedAt = Number.NEGATIVE_INFINITY;
  constructor(run, plan) {
    this.#run = run;
    this.#plan = plan;
    const onStart = (address, action) => {
      this.#inFlight.set(address, { deletes: action === "delete", since: run.clock.now() });
      if (action === "delete") this.#timer ??= setInterval(() => this.#tick(), POLL_MS);
    };
    this.control = { onStart, abandon: this.#abandon.signal };
  }
  hear(event) {
    if (event.type === "progress" && event.state !== "running") this.#inFlight.delete(event.address);
  }
  async end() {
    clearInterval(this.#timer);
    await this.#looking;
  }
  #deletesOlderThan(ms) {
    const now = this.#run.clock.now();
    return [...this.#inFlight].filter(([, { deletes, since: since2 }]) => deletes && now - since2 >= ms).map(([address]) => address);
  }
  #giveUpOn(addresses) {
    if (addresses.length === 0 || addresses.length < this.#inFlight.size) return;
    this.abandoned = addresses.flatMap((address) => this.#stuck.get(address) ?? []);
    this.#abandon.abort();
  }
  #tick() {
    const { host, clock } = this.#run;
    if (host.signal.aborted) this.#giveUpOn(this.#deletesOlderThan(POLL_MS * 4).filter(isClusterObject));
    else if (clock.now() - this.#lookedAt >= LOOK_EVERY_MS)
      this.#looking ??= this.#look().catch(() => {
      }).finally(() => {
        this.#looking = void 0;
      });
  }
  async #look() {
    const { settings, recorder, clock } = this.#run;
    const slow = this.#deletesOlderThan(Math.min(SLOW_DELETE_MS, settings.waitTimeoutMs));
    if (slow.length === 0) return;
    this.#lookedAt = clock.now();
    const found = await stuckObjects(this.#run, this.#plan, slow);
    for (const address of slow) {
      const own = found.filter((each2) => each2.address === address);
      if (!this.#stuck.get(address)?.length) for (const each2 of own) recorder.note(`  ${describeStuck(each2)}`);
      this.#stuck.set(address, own);
    }
    const contents = await contentsBefore(this.#run, this.#plan, []);
    const timeouts = (address) => valueAt(valuesBefore(contents, address), "timeouts");
    const hasOwnLimit = (address) => Boolean(valueAt(timeouts(address), "delete") ?? valueAt(timeouts(address), 0, "delete"));
    this.#giveUpOn(
      this.#deletesOlderThan(settings.waitTimeoutMs).filter(
        (address) => isClusterObject(address) && this.#stuck.get(address)?.length && !hasOwnLimit(address)
      )
    );
  }
};

// src/run/wait.ts
var CONFIRMATIONS = 3;
var SETTLE_MS = 1e3;
var NAMES_EVERY_MS = 3e3;
var TROUBLE_MS = 1e4;
var REMINDER_MS = 3e4;
var backoffMs = (attempt) => Math.min(15e3, 500 * 2 ** attempt);
async function confirmedServed(run, results) {
  const served = servedIn(results);
  const repeats = await Promise.all(Array.from({ length: CONFIRMATIONS - 1 }, () => queryDiscovery(run, served)));
  const confirmations = repeats.map((repeat) => new Set(servedIn(repeat)));
  return served.filter((blocker) => confirmations.every((confirmed) => confirmed.has(blocker)));
}
async function poll(run, state, target, deadline, announce) {
  const { clock, recorder } = run;
  const wanted = target.blockers.filter(awaitsKind).length;
  let answeredAt = clock.now();
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2;
  let settling = { count: 0, until: 0 };
  const look = async () => {
    const results = await queryDiscovery(run, target.blockers);
    rejectHopeless(run, state, target, results);
    const served2 = await confirmedServed(run, results);
    const trouble2 = results.find((result) => result.trouble)?.trouble;
    const now = clock.now();
    if (served2.length > settling.count) settling = { count: served2.length, until: now + SETTLE_MS };
    if (!trouble2) answeredAt = now;
    if (!trouble2 && served2.length < wanted && now - namesCheckedAt >= NAMES_EVERY_MS) {
      await rejectRefusedNames(target, results);
      namesCheckedAt = now;
    }
    return { served: served2, trouble: trouble2 };
  };
  const isSettled = (served2) => served2.length === wanted || served2.length > 0 && clock.now() >= settling.until;
  const isLasting = (trouble2) => !(trouble2 instanceof TransientApiError) || clock.now() - answeredAt > TROUBLE_MS;
  const { served, trouble } = await waitUntil(clock, deadline, look, (seen) => {
    const isOver = isSettled(seen.served) || seen.trouble !== void 0 && isLasting(seen.trouble);
    if (!isOver) announce();
    return isOver;
  });
  if (!trouble || isSettled(served)) return served;
  const message = `Discovery cannot be checked: ${trouble.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`;
  recorder.warn({ message }, "discovery");
  return void 0;
}
function announcer({ recorder, clock, settings }, subject, since2) {
  let saidAt;
  return () => {
    const now = clock.now();
    if (saidAt !== void 0 && now - saidAt < REMINDER_MS) return;
    const waited = now - since2 < 1e3 ? "up to" : `${duration((now - since2) / 1e3)} of`;
    recorder.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1e3)})`);
    saidAt = now;
  };
}
async function waitFor(run, state, target, untilMs) {
  const { clock, recorder } = run;
  const startedAt = clock.now();
  const since2 = state.stall.since ?? startedAt;
  const deadline = since2 + untilMs;
  const backoffEnd = Math.min(deadline, startedAt + backoffMs(state.stall.backoffs));
  const subject = inline(unique(target.blockers.map(describeLack)), 3);
  const announce = announcer(run, subject, since2);
  const observable = target.blockers.every(awaitsKind);
  const served = target.blockers.some(awaitsKind) ? await poll(run, state, target, observable ? deadline : backoffEnd, announce) : void 0;
  const types2 = uniqueBy(served?.map(({ type: type2 }) => type2) ?? [], gvkKey);
  const isNews = types2.some((type2) => !state.served.has(gvkKey(type2)));
  const claim = `${inline(types2.map(describeType), 3)} ${types2.length === 1 ? "is" : "are"} served`;
  if (isNews) recorder.note(`Discovery: ${claim} after ${duration((clock.now() - since2) / 1e3)}`);
  const missing = observable && served?.length === 0;
  const backedOff = !isNews && !missing;
  if (backedOff) {
    announce();
    await clock.sleep(backoffEnd - clock.now());
  }
  recorder.waited(subject, (clock.now() - startedAt) / 1e3);
  return { type: "waited", since: since2, served: types2.map(gvkKey), backedOff, missing };
}
async function awaitDiscovery(run, before, state) {
  const target = waitTargetOf(before);
  const onlyKinds = target.blockers.length === before.blockers.length && target.blockers.every(awaitsKind);
  if (!onlyKinds || target.blockers.length === 0 || state.installed.size === before.installed.size) return state;
  const after = analysisOf({ ...before, attempted: attemptedIn(state), installed: state.installed });
  return advance(state, await waitFor(run, state, target, nextChanceMs(after, "likely", run.settings.waitTimeoutMs)));
}

// src/run/recover.ts
var SETTLE_MS2 = 2e3;
var withLines = (failure, lines) => new RunError({ ...failure, message: [failure.message, ...lines].join("\n") });
async function contextOf({ engine, recorder }, { candidate, phase, result }) {
  return {
    binary: engine.identity.name,
    held: phase ? [...phase.held, ...phase.deferred] : [],
    values: await readableValues(candidate.plan),
    applied: recorder.phases.flatMap(completed),
    stored: result.stored
  };
}
async function racedWithCrds({ charts }, { candidate, result }, errors) {
  const written = addressesOf(result.completed.filter((change) => altersValues(change) && change.action !== "delete"));
  if (written.length === 0 || !errors.every(mayBeRepeated)) return false;
  const planValues = await candidate.plan.values();
  const contents = {
    planValues,
    charts: { planned: await charts.planned(planValues, written.filter(isRelease)), installed: /* @__PURE__ */ new Map() }
  };
  const kinds = written.flatMap((address) => declaredKinds(contents, address));
  return errors.every(
    (error) => concerns(error, manifestObject(error.address ?? "", planValues.planned.get(error.address ?? "")?.after), kinds)
  );
}
async function incurableFailure(run, failed, errors) {
  const { candidate, result } = failed;
  const deletes = addressesOf(
    candidate.changes.filter((change) => destroys(change) && result.failed.includes(change.address))
  );
  const stuck = await stuckObjects(run, candidate.plan, deletes);
  const lines = stuck.length > 0 ? [explainStuck(stuck, await removedOperators3(run, candidate.plan))] : [];
  return withLines(explainErrors("apply-failed", errors, await contextOf(run, failed)), lines);
}
async function waitOut(run, target, state) {
  const untilMs = retryDeadlineMs(state, timeOf(run));
  const waited = untilMs === void 0 ? void 0 : await waitFor(run, state, target, untilMs);
  const next = waited ? advance(state, waited) : state;
  if (!waited || waited.missing) throw await givingUp(run, next, target);
  return next;
}
async function recover(run, failed, state) {
  const { recorder, host, root, clock } = run;
  const { candidate, phase, result, progressed, abandoned } = failed;
  if (result.failure) throw new RunError(result.failure);
  const stuck = abandoned.length > 0 ? [explainStuck(abandoned, await removedOperators3(run, candidate.plan))] : [];
  const context = await contextOf(run, failed);
  if (host.signal.aborted) {
    const unfinished = candidate.changes.filter((change) => !result.completed.includes(change));
    throw withLines(interrupted().failure, [...stuck, ...adviceForInterrupted(unfinished, context)]);
  }
  if (stuck.length > 0)
    throw withLines(
      { reason: "apply-failed", message: "The wait-timeout passed, and a delete has not finished." },
      stuck
    );
  const errors = result.diagnostics.filter(({ severity }) => severity === "error");
  if (!phase || errors.some((error) => strandsRelease(error, result.stored, context.values ?? NO_VALUES)))
    throw await incurableFailure(run, failed, errors);
  const { blockers, incurable } = triage(errors, "apply");
  if (incurable.length > 0) {
    const isMisplanned = incurable.every(misplanned);
    if (state.replanned || !(isMisplanned || await racedWithCrds(run, failed, incurable)))
      throw await incurableFailure(run, failed, incurable);
    const subject = inline(unique(incurable.flatMap(({ address }) => address ?? []))) || "A manifest";
    const cause = isMisplanned ? "a value that was unknown at plan" : "a kind whose CRD was changing";
    recorder.note(`${subject} failed on ${cause}. Planning afresh, once.`);
    await clock.sleep(SETTLE_MS2);
    return advance(state, { type: "retry", blockers: [], renewsToken: false, unexplained: true });
  }
  const resources = await root.resources();
  const targetOf = (lacks) => ({
    blockers: lacks,
    resources,
    stage: "apply",
    declared: []
  });
  const retry2 = decideRetry(blockers, progressed, state, timeOf(run));
  if (!retry2) throw await givingUp(run, state, targetOf(blockers));
  for (const blocker of merged2(blockers))
    recorder.note(`${inline(unique(blocker.addresses)) || "The apply"} failed for lack of ${describeLack(blocker)}`);
  const next = advance(state, retry2);
  return candidate.role === "phase" || retry2.blockers.length === 0 ? next : waitOut(run, targetOf(retry2.blockers), next);
}

// src/run/apply-plan.ts
var diffOf = async (plan) => (await Promise.all([plan.diff(), plan.values()]))[0];
async function confirm({ host }, question) {
  if (!question || !host.confirm || await host.confirm(question)) return;
  throw host.signal.aborted ? interrupted() : new RunError({ reason: "interrupted", message: 'The answer was not "yes", so the run ends here.' });
}
async function applyShown(run, plan, phase, watch) {
  const { recorder, engine, host } = run;
  const isAgain = isRetry(recorder.phases.at(-1), phase);
  const number2 = recorder.phases.length + (isAgain ? 0 : 1);
  const announce = async () => {
    const diff = await (host.confirm ? diffOf(plan) : diffOf(plan).catch(() => ""));
    recorder.emit({ type: "phase", number: number2, phase, diff });
    return diff;
  };
  const isShown = !isAgain || host.confirm !== void 0;
  if (!isShown) recorder.note(`Trying the rest of phase ${number2} again: ${inline(addressesOf(phase.changes))}`);
  const announced = isShown ? announce() : Promise.resolve("");
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number2}?`));
  const emit = (event) => {
    void announced.then(() => recorder.emit(event));
    watch.hear(event);
  };
  const pooled = await mayPoolApply(run.root, plan.changes, await readObjectChanges(run, plan, plan.changes));
  const result = await engine.apply(plan, { ...watch.control, emit, pooled }).finally(() => Promise.all([announced, watch.end()]));
  const done = new Set(result.completed);
  const left = addressesOf(plan.changes.filter((change) => !done.has(change)));
  const unfinished = hasFailed(result) || left.length > 0 ? left : void 0;
  if (isAgain) recorder.retried(unfinished);
  else recorder.record({ ...phase, ...unfinished && { unfinished } }, await announced);
  return result;
}
var hasFailed = ({ diagnostics }) => diagnostics.some(({ severity }) => severity === "error");
var knownOf = async ({ root }, { plan, analysis }) => analysis ?? {
  resources: await root.resources(),
  planValues: await plan.values(),
  charts: NO_CHARTS,
  servers: /* @__PURE__ */ new Map()
};
async function applyPlan(run, candidate, { phase, question, mayFail }, before) {
  const { recorder, engine, host } = run;
  const { plan, changes, analysis } = candidate;
  if (candidate.role !== "whole") enforce(recorder, await runChecks(run, candidate, before));
  await confirm(run, question);
  if (host.signal.aborted) throw interrupted();
  const watch = new DeleteWatch(run, plan);
  const result = await (phase ? applyShown(run, plan, phase, watch) : engine.apply(plan));
  const { completed: completed2, failed } = result;
  const succeeded = !hasFailed(result);
  if (mayFail && !result.failure) return { state: before, succeeded };
  const known2 = succeeded || result.failure || host.signal.aborted ? analysis : await knownOf(run, candidate);
  const installers2 = addressesOf(completed2).filter((address) => known2 && bringsKinds(known2, address));
  const triggered = addressesOf(analysis ? pendingReplacements(analysis, completed2) : untriggered(changes, completed2));
  const updates = failedBodyUpdates(plan.changes, result);
  const unsent = updates.length > 0 ? unsentAmong(updates, await readableValues(plan), result) : [];
  const state = advance(before, { type: "applied", changes, completed: completed2, failed, installers: installers2, triggered, unsent });
  recorder.state = state;
  await passOnWarnings(run, plan, result.diagnostics);
  if (succeeded) return { state, succeeded };
  const progressed = state.applied.size > before.applied.size;
  return {
    state: await recover(run, { candidate, phase, result, progressed, abandoned: watch.abandoned }, state),
    succeeded
  };
}

// src/phases/blockers/moves.ts
function excludedMoves(errors) {
  const error = errors.find(({ summary: summary2 }) => /^Moved resource instances excluded by targeting/.test(summary2));
  if (!error) return void 0;
  return [...error.detail.matchAll(/^\s*-target=(["'])(.*)\1$/gm)].map(
    ([, quote, text = ""]) => quote === '"' ? text.replace(/\\(["\\])/g, "$1") : text
  );
}

// src/run/plan-part.ts
async function recordMoves(run, ends, { targets }, state, { distrusted }) {
  const plan = await run.engine.plan({ mode: "refresh-only", targets: [...ends, ...targets] });
  const dropped = addressesOf(plan.drift.filter(({ address, action }) => action === "delete" && distrusted?.(address)));
  if (plan.errors.length > 0 || dropped.length > 0) {
    const cause = dropped.length > 0 ? `Doing so would drop ${inline(dropped)} from state.` : indented(plan.errors.map(describeDiagnostic), 5);
    const message = `Pending moves must be recorded before a phase can be planned, and that failed.
${cause}
Apply the moved blocks in a run of their own first, without the change that blocks the plan.`;
    throw new RunError({ reason: "plan-failed", message });
  }
  await applyPlan(
    run,
    { role: "part", plan, changes: [] },
    { question: `Record the pending moves of ${inline(ends)} in state?` },
    state
  );
  run.recorder.movedState = true;
  run.recorder.note(`Recorded the pending moves of ${inline(ends)}`);
}
async function planPart(run, request, state, options = {}) {
  const plan = await run.engine.plan(request);
  const ends = excludedMoves(plan.errors);
  if (!ends || options.recorded) return plan;
  if (run.settings.command === "plan") return void 0;
  await recordMoves(run, ends, request, state, options);
  return planPart(run, request, state, { recorded: true });
}

// src/run/plan-phase.ts
var clearOf = (targets, blockers) => targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))));
async function siblingTargets(run, analysis, calls) {
  const instances = [];
  for (const call of calls) instances.push(...await moduleInstances(run, call));
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance));
}
var phaseOf = (analysis, changes) => describePhase(analysis, changes, pendingReplacements(analysis, changes));
async function planProposal(run, { request: { replace, files } }, { analysis, proposal }, state) {
  const distrusted = (address) => hasPendingProviderConfig(analysis, address);
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets;
  const added = /* @__PURE__ */ new Set();
  while (targets.length > 0) {
    const plan = await planPart(run, { mode: "normal", targets, replace, files }, state, { distrusted });
    if (!plan) return { phase: phaseOf(analysis, proposal.changes) };
    const { changes, diagnostics, errors } = plan;
    if (errors.length > 0) {
      const { blockers, incurable } = triage(diagnostics, "plan");
      if (incurable.length > 0)
        throw new RunError(
          explainErrors("plan-failed", incurable, { binary: run.engine.identity.name, values: await plan.values() })
        );
      const rest = clearOf(targets, blockers);
      targets = rest.length < targets.length ? rest : [];
      continue;
    }
    const foreseen = isForeseen(analysis, changes);
    const values = foreseen ? NO_VALUES : await plan.values();
    const informed = foreseen ? analysis : informedBy(analysis, changes, values);
    const verdict = guard(informed, changes, values);
    run.recorder.debug(`The plan of ${inline(targets)} is judged: ${verdict.kind}`);
    const unnamed = verdict.kind === "safe" ? pulledIn(informed, targets, changes) : [];
    const more = (verdict.kind === "extend" ? verdict.targets : unnamed).filter((target) => !added.has(target));
    if (verdict.kind === "safe" && more.length === 0 || verdict.kind === "refuse")
      return { phase: phaseOf(informed, changes), candidate: { role: "phase", plan, changes, analysis: informed } };
    for (const target of more) added.add(target);
    targets = more.length > 0 ? [...targets, ...more] : [];
  }
  return void 0;
}
var isDelete = ({ action }) => action === "delete";
async function planDeletes(run, whole, { addresses }, state) {
  const { settings, recorder } = run;
  const { refresh, files } = whole.request;
  const deletes = new Set(addressesOf(whole.changes.filter(isDelete)));
  const targets = settings.destroy ? collapse(addresses, whole.changes, (resource) => withinTargets(settings.targets, resource)) : addresses;
  for (const mode of settings.destroy ? ["destroy"] : ["destroy", "normal"]) {
    const plan = await planPart(run, { mode, targets, refresh, files }, state);
    const changes = plan?.changes ?? whole.changes.filter(({ address }) => addresses.includes(address));
    const fits2 = changes.length > 0 && changes.every((change) => isDelete(change) && deletes.has(change.address));
    if (!fits2 || plan?.errors.length) continue;
    const taken = new Set(addressesOf(changes));
    const held = whole.changes.filter(({ address }) => !taken.has(address));
    return { phase: { changes: [...changes], held, deferred: [] }, candidate: plan && { role: "part", plan, changes } };
  }
  recorder.warn({
    message: "Custom objects could not be planned for deletion ahead of their operators. They go in the order that the engine gives them."
  });
  return void 0;
}
var planPhase = (run, whole, step, state) => step.kind === "phase" ? planProposal(run, whole, step, state) : planDeletes(run, whole, step, state);

// src/phases/pruned.ts
var isTree3 = (value) => typeof value === "object" && value !== null;
var isZero = (value) => !value || isTree3(value) && Object.values(value).every(isZero);
function missingBelow(declared, live, path18) {
  if (isZero(declared)) return [];
  if (live === void 0) return [path18];
  if (!isTree3(declared) || !isTree3(live)) return [];
  if (Array.isArray(declared) && (!Array.isArray(live) || live.length !== declared.length)) return [];
  return Object.entries(declared).flatMap(
    ([key, value]) => Array.isArray(live) ? missingBelow(value, live[Number(key)], `${path18}[${key}]`) : missingBelow(value, valueAt(live, key), `${path18}.${key}`)
  );
}
var prunedFields = (declared, live) => Object.entries(declared ?? {}).filter(([key]) => !["apiVersion", "kind", "metadata", "status"].includes(key)).flatMap(([key, value]) => missingBelow(value, valueAt(live, key), key));

// src/run/confirm-objects.ts
var PATIENCE_MS = 4e3;
var POLL_MS2 = 1e3;
var isFleeting = (object2) => isBuiltIn(object2) && ["Job", "Pod", "Event"].includes(object2.kind);
async function expectedOf(plan, stored) {
  const changes = plan.changes.filter(altersValues);
  if (!changes.some(({ address }) => /^(kubernetes|kubectl|helm)_/.test(typeOf(address)))) return [];
  const { planned } = await plan.values();
  const touched = new Set(addressesOf(changes));
  const reachesOthers = changes.some(
    (change) => destroys(change) || change.action === "update" && (isRelease(change.address) || isCrd(manifestObject(change.address, planned.get(change.address)?.after)))
  );
  const staying = [...planned.values()].filter(
    ({ address, after }) => after && isManifest(address) && !isData(address) && (reachesOthers || touched.has(address))
  );
  const isKnown = staying.every(
    ({ address, after, unknown: unknown2 }) => manifestObject(address, after)?.name && !valueAt(unknown2, "manifest", "metadata", "namespace") && !valueAt(unknown2, "override_namespace")
  );
  const values = new Map(isKnown ? [] : (await stored()).map((instance) => [instance.address, instance.values]));
  return staying.flatMap(({ address, after }) => {
    const own = values.get(address) ?? after;
    const object2 = manifestObject(address, own);
    if (!object2?.name || isFleeting(object2)) return [];
    return [
      {
        address,
        object: object2,
        sent: touched.has(address) && hasBody(address) && !isBuiltIn(object2) ? textAt(own, "yaml_body") : void 0
      }
    ];
  });
}
async function lookUp(run, all) {
  const found = /* @__PURE__ */ new Map();
  const namespaceOf = ({ object: object2 }) => object2.namespace ?? "default";
  const list = async (client, resource, group) => {
    const [namespace, ...others] = unique(group.map(namespaceOf));
    const whole = group.some(({ sent }) => sent !== void 0);
    const live = resource ? await listObjects(client, resource, { namespace: others.length === 0 ? namespace : void 0, whole }) : [];
    const byName = groupBy(live, ({ name }) => name);
    for (const each2 of group)
      found.set(
        each2,
        byName.get(each2.object.name)?.find(({ namespace: namespace2 }) => !namespace2 || namespace2 === namespaceOf(each2)) ?? null
      );
  };
  const ask = async (client, own) => {
    const served = await discover(
      client,
      own.map(({ object: object2 }) => object2)
    );
    return Promise.all(
      [...groupBy(own, ({ object: object2 }) => resourceFor(object2, served))].map(
        ([resource, group]) => list(client, resource, group)
      )
    );
  };
  const clients = new Map(
    await Promise.all(all.map(async (each2) => [each2, await run.clusters.clientFor(each2.address)]))
  );
  const couldNot = "that the applied objects are in the cluster";
  await Promise.all(
    [...groupBy(all, (each2) => clients.get(each2)).values()].map(
      (own) => askCluster(run, own[0]?.address ?? "", couldNot, (client) => ask(client, own))
    )
  );
  return found;
}
async function stillMissing(run, found, deadline) {
  const missing = [...found].filter(([, live]) => !live || live.deleting).map(([each2]) => each2);
  if (missing.length === 0 || run.clock.now() >= deadline) return missing;
  await run.clock.sleep(POLL_MS2);
  return stillMissing(run, await lookUp(run, missing), deadline);
}
async function warnOfPruned({ recorder }, found) {
  const addresses = [];
  for (const [{ address, object: object2, sent }, live] of found) {
    if (!live || sent === void 0 || live.version !== object2.version) continue;
    const { objectsIn: objectsIn2 } = await import("./documents-T73NGJOJ.js");
    const fields = prunedFields(objectsIn2(sent)[0]?.body(), live.body);
    if (fields.length === 0) continue;
    recorder.warn({
      message: `${address}: the API server dropped ${inline(fields)} from ${describeObject(object2)}. Its CRD has no such field: check the spelling, and the version of the CRD.`
    });
    addresses.push(address);
  }
  return addresses;
}
async function confirmObjects(run, plan, { final }) {
  const { settings, recorder, engine, clock } = run;
  if (plan.changes.length === 0) return;
  const stored = lazy(() => engine.state());
  const settled = async () => {
    const values = await plan.values();
    return knowsEveryBody(values) ? instancesAfter(values) : stored();
  };
  const bodies = new Set(addressesOf(plan.changes).filter(hasBody));
  const counts = checksDocuments(run) && (final || bodies.size > 0);
  const [found, instances] = await Promise.all([
    expectedOf(plan, stored).then((expected) => lookUp(run, expected)),
    counts ? settled() : []
  ]);
  const missing = await stillMissing(run, found, clock.now() + PATIENCE_MS);
  const absent = /* @__PURE__ */ new Set([...addressesOf(missing), ...await warnOfPruned(run, found)]);
  if (counts) {
    const { planned } = await plan.values();
    const complete = final && settings.targets.length === 0;
    const counted = instances.filter(({ address }) => complete || (final ? planned.has(address) : bodies.has(address)));
    enforce(recorder, await countDocuments(run, counted, { complete, final, absent }));
  }
  if (missing.length === 0) return;
  const lines = indented(
    missing.map(({ address, object: object2 }) => `${address}: ${describeObject(object2)}`),
    20
  );
  const message = `The engine reported success, but the cluster does not have these objects:
${lines}
Something deleted them: another address with the same object, a release, the removal of a CRD or a namespace, or a controller. The next apply creates them again.`;
  const isAllowed2 = [...missing, ...plan.changes].some(
    ({ address }) => settings.allowObjectLoss.some((scope) => covers(scope, address))
  );
  if (!isAllowed2 && !settings.kubeconfig) throw new RunError({ reason: "object-loss", message });
  recorder.warn({ message });
}

// src/run/steps.ts
var isEmpty3 = ({ changes, outputsChange }) => changes.length === 0 && !outputsChange;
async function applyEarly(run, whole, step, before) {
  const { phase, candidate } = await planPhase(run, whole, step, before) ?? {};
  if (!candidate) return skipping(step, before);
  const { plan, analysis } = candidate;
  if (analysis) await noteDrift(run, plan, before, analysis);
  const { state, succeeded } = await applyPlan(run, candidate, { phase }, before);
  if (!succeeded) return state;
  await (analysis ? confirmObjects(run, plan, { final: false }) : waitUntilGone(run, plan));
  return analysis ? awaitDiscovery(run, analysis, state) : state;
}
async function applyWhole(run, plan, before) {
  const { recorder, settings } = run;
  const { changes } = plan;
  if (recorder.hasWaited && recorder.phases.length === 0) recorder.preview ??= previewOfClean(changes);
  const phase = isEmpty3(plan) ? void 0 : { changes: [...changes], held: [], deferred: [] };
  const { state, succeeded } = phase || await plan.refreshesState() ? await applyPlan(run, { role: "whole", plan, changes }, { phase }, before) : { state: before, succeeded: true };
  if (!succeeded) return state;
  if (!settings.destroy) await confirmObjects(run, plan, { final: true });
  return advance(state, { type: "finished" });
}
async function resend(run, whole, addresses, state) {
  const { root, recorder } = run;
  const [resources, values] = await Promise.all([root.resources(), whole.values()]);
  const switches = addresses.flatMap((address) => {
    const { location } = metaOf(resources, address);
    return location ? [{ address, location, body: `wait = ${!values.planned.get(address)?.before?.wait}` }] : [];
  });
  const request = await root.overridden({ mode: "normal", targets: addresses }, overriding("resend", switches));
  const plan = await planWithoutRepeats(run, request, state);
  if (plan.errors.length > 0 || !resendsOnly(addresses, plan.changes, await plan.values(), values))
    throw new RunError({
      reason: "apply-failed",
      message: `The failed update of ${inline(addresses)} cannot be tried again.`
    });
  recorder.note(
    `State holds the failed update of ${inline(addresses)} as done. Switching "wait" and back sends it again.`
  );
  await applyPlan(run, { role: "part", plan, changes: [] }, { mayFail: true }, state);
  recorder.state = advance(state, { type: "resent", addresses });
  return recorder.state;
}
async function deadEnd(run, step, state) {
  const { blockers, resources } = step.analysis;
  if (step.kind === "refuse") return new RunError(explainViolations(step.violations, blockers, resources));
  return givingUp(run, state, { ...waitTargetOf(step.analysis), blockers });
}
async function take(run, step, whole, state) {
  switch (step.kind) {
    case "whole":
      return applyWhole(run, whole, state);
    case "phase":
    case "delete-first":
      return applyEarly(run, whole, step, state);
    case "resend":
      return resend(run, whole, step.addresses, state);
    case "wait":
      return advance(state, await waitFor(run, state, waitTargetOf(step.analysis), step.untilMs));
    case "refuse":
    case "give-up":
      throw await deadEnd(run, step, state);
  }
}

// src/run/show.ts
async function sealsOf({ root }, plan, changes, altered = /* @__PURE__ */ new Set()) {
  const { planned, timestamp: timestamp2 } = await plan.values();
  const salt = randomBytes2(16).toString("hex");
  const local = [plan.directory, root.directory, timestamp2].filter((text) => text !== void 0);
  const isHidden = (text) => local.some((part) => text.includes(part));
  const entries = changes.flatMap(({ address }) => {
    const instance = planned.get(address);
    if (instance && !instance.after) return [];
    return [[address, instance && !altered.has(blockOf(address)) ? sealOf(instance, { salt, isHidden }) : null]];
  });
  return { salt, values: Object.fromEntries(entries) };
}
async function writePlanJson({ settings: { planJson }, recorder }, plan, { complete, changes }) {
  if (!planJson) return;
  if (!complete)
    recorder.warn({
      message: "plan-json holds only a part of the plan. A policy that passes it has not seen the rest."
    });
  const text = fs20.existsSync(plan.file) ? fs20.readFileSync(await plan.jsonFile(), "utf8") : '{"format_version":"1.2","errored":true,"resource_changes":[]}\n';
  try {
    fs20.mkdirSync(path16.dirname(planJson), { recursive: true });
    fs20.writeFileSync(planJson, withObjectChanges(text, recorder.objectsOf(changes)), { mode: 384 });
  } catch (error) {
    throw invalidInput(`plan-json: ${planJson} cannot be written: ${messageOf(error)}`);
  }
}
async function show(run, plan, preview, first, diff, altered) {
  const { recorder } = run;
  recorder.preview = preview;
  recorder.seals = await sealsOf(run, plan, preview.changes, altered);
  recorder.record(first, diff);
  recorder.emit({ type: "preview", preview, diff, first });
}
var previewed = ({ changes, unseen }, state) => advance(state, { type: "previewed", changes: unseen.length === 0 ? changes : void 0 });
async function showPreview(run, seen, step, state) {
  const { recorder, settings, host } = run;
  if (!seen.preview || !seen.analysis) return state;
  const preview = previewOf(seen.preview, seen.analysis, step.kind === "phase" ? step.proposal.changes : []);
  recorder.preview = preview;
  if (settings.preview || host.confirm)
    recorder.emit({ type: "preview", preview, diff: await diffOf(seen.preview.plan) });
  return previewed(seen.preview, state);
}
async function firstPhase(run, seen, state) {
  const step = nextStep(seen, state);
  if (step.kind === "whole" || step.kind === "resend") return void 0;
  if (step.kind !== "phase" && step.kind !== "delete-first") throw await deadEnd(run, step, state);
  if (step.kind === "phase" && !isBlocked(seen)) return { phase: describePhase(step.analysis, step.proposal.changes) };
  return await planPhase(run, seen.plan, step, state) ?? firstPhase(run, seen, skipping(step, state));
}
async function showClean(run, seen, state) {
  const { plan, changes, contents } = seen;
  const [diff, first] = await Promise.all([isEmpty3(plan) ? "" : diffOf(plan), firstPhase(run, seen, state)]);
  const preview = previewOfClean(changes, first && phasesAfter(first.phase.changes, contents, changes));
  run.recorder.preview = preview;
  if (!isEmpty3(plan))
    await show(run, plan, preview, first?.phase ?? { changes: [...changes], held: [], deferred: [] }, diff);
  await writePlanJson(run, plan, preview);
  return first;
}
async function showBlocked(run, analysis, ahead, first) {
  const { phase, candidate } = first;
  const { plan } = ahead;
  const shown = new Set(addressesOf(ahead.changes));
  const revealed = phase.changes.filter(({ address }) => !shown.has(address));
  const mayBeFalse = plan.changes.some(
    ({ address }) => !shown.has(address) && hasPendingProviderConfig(analysis, address)
  );
  const parts = [
    mayBeFalse ? "What this diff says of a deferred resource may be false: its provider is not configured yet." : "",
    candidate && revealed.length > 0 ? await diffOf(candidate.plan) : "",
    isEmpty3(plan) ? "" : await diffOf(plan)
  ];
  const triggered = phase.held.filter(({ address }) => !shown.has(address));
  const changes = [...revealed, ...ahead.changes, ...triggered];
  const preview = previewOf({ ...ahead, changes }, analysis, phase.changes);
  const deferred = describeDeferred(analysisOf({ ...analysis, blockers: ahead.blockers }));
  await show(run, plan, preview, { ...phase, deferred }, parts.filter(Boolean).join("\n"), ahead.altered);
  await writePlanJson(run, plan, preview);
  if (ahead.undeclared.length > 0)
    run.recorder.warn({ message: describeReliance(analysis, ahead.undeclared, phase.changes) });
}
async function showPlan(run, seen, findings, before) {
  const { recorder, host } = run;
  const { analysis, preview } = seen;
  if (!isBlocked(seen)) {
    const first2 = await showClean(run, seen, before);
    enforce(recorder, findings);
    return host.onPlanned?.({ plan: seen.plan, phased: first2 !== void 0 });
  }
  if (nextStep(seen, before).kind !== "phase") enforce(recorder, findings);
  const state = preview ? previewed(preview, before) : before;
  const [first] = await Promise.all([firstPhase(run, seen, state), preview?.plan.diff()]);
  if (!analysis || !preview || !first) throw new Error("a blocked plan has no first phase");
  await showBlocked(run, analysis, preview, first);
  enforce(recorder, findings);
  if (first.candidate) enforce(recorder, await runChecks(run, first.candidate, state));
  await host.onPlanned?.({ plan: preview.plan, phased: true });
}

// src/run/loop.ts
function outstanding({ settings }, seen, step) {
  const { plan, changes, analysis, preview } = seen;
  if (analysis && preview) return { role: "preview", plan: preview.plan, changes: preview.changes, analysis };
  if (isBlocked(seen))
    return { role: "blocked", plan, changes: believedChanges(seen.analysis), analysis: seen.analysis };
  const awaitsValues = step.kind === "phase" && settings.command !== "plan";
  return awaitsValues ? { role: "preview", plan, changes, analysis: step.analysis } : { role: "whole", plan, changes };
}
async function runLoop(run) {
  const { settings, recorder } = run;
  if (!settings.destroy) await warnOfBareSplits(run);
  for (let state = initialState(settings.replace); !state.finished; ) {
    const seen = await inspect(run, state);
    const step = nextStep(seen, state);
    recorder.debug(`With ${seen.changes.length} changes in sight, the next step is: ${step.kind}`);
    const findings = step.kind === "resend" ? [] : await runChecks(run, outstanding(run, seen, step), state);
    if (settings.command === "plan") return showPlan(run, seen, findings, state);
    state = await showPreview(run, seen, step, state);
    enforce(recorder, findings);
    state = await take(run, step, seen.plan, state);
  }
}

// src/run/execute.ts
async function outputsOf({ host, settings, engine, recorder }) {
  if (!host.wantsOutputs || settings.command !== "apply") return {};
  return engine.outputs().catch((error) => {
    recorder.warn({ message: `The root module's outputs could not be read: ${messageOf(error)}` });
    return {};
  });
}
var FULL_DISK = ["ENOSPC", "EDQUOT"];
var MAKE_ROOM = "Free some space, or set TMPDIR to a folder that has room for plan files.";
var LEAST_FREE_BYTES = 64 * 1024;
function withFullDisk(failure) {
  try {
    const { blocks, bavail, bsize } = fs21.statfsSync(os5.tmpdir());
    if (blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES) return failure;
  } catch {
    return failure;
  }
  return { ...failure, message: `${failure.message}
The temporary folder ${os5.tmpdir()} is full. ${MAKE_ROOM}` };
}
function failureFor(error, recorder) {
  if (error instanceof RunError) return withFullDisk(error.failure);
  recorder.debug(error instanceof Error ? error.stack ?? error.message : String(error));
  const { settings, engine, phases } = recorder;
  if (FULL_DISK.includes(textAt(error, "code") ?? "")) {
    const message = `The disk is full: ${messageOf(error)}
${MAKE_ROOM}`;
    return { reason: phases.length > 0 && settings?.command !== "plan" ? "apply-failed" : "plan-failed", message };
  }
  const facts = [
    `tf-crd-apply ${VERSION} ${settings?.command ?? ""}`.trim(),
    engine ? `${engine.name} ${engine.version}` : "no engine yet",
    `Node ${process.version} on ${process.platform} ${process.arch}`,
    // Only the names of the functions: the stack trace itself is for debug.
    `in ${(textAt(error, "stack")?.match(/(?<=^\s+at (?:async )?)[\w.#]+(?= \()/gm) ?? ["an unknown place"]).slice(0, 4).join(" < ")}`
  ];
  const failure = failureOf(error);
  return { ...failure, message: `${failure.message} The debug option adds the stack trace.
${facts.join("; ")}` };
}
function closeFailed(recorder, error) {
  const failure = failureFor(error, recorder);
  const applied = recorder.settings?.command === "plan" ? [] : recorder.phases;
  const state = describeApplied(applied, recorder);
  return recorder.close({ ...failure, message: `${failure.message}
${state}` }, {});
}
async function perform2(run) {
  const { recorder, root, engine } = run;
  try {
    await runLoop(run);
    return recorder.close(void 0, await outputsOf(run));
  } catch (error) {
    if (root.latest) await readableValues(root.latest);
    return closeFailed(recorder, error);
  } finally {
    await engine.close();
  }
}
function makeScratch() {
  try {
    return fs21.realpathSync(fs21.mkdtempSync(path17.join(os5.tmpdir(), "tf-crd-apply-")));
  } catch (error) {
    throw invalidInput(
      `The temporary folder ${os5.tmpdir()} cannot be written (${textAt(error, "code")}). Set TMPDIR to one that can.`
    );
  }
}
async function execute(readSettings, host) {
  const recorder = new RunRecorder(host.emit);
  const interruptNote = () => recorder.note("Interrupted. The engine is stopping, and saves its state first.");
  host.signal.addEventListener("abort", interruptNote, { once: true });
  let scratch;
  const removeScratch = () => void (scratch && fs21.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  process.once("exit", removeScratch);
  try {
    const settings = await readSettings();
    recorder.settings = settings;
    recorder.hide([
      ...secretsOfPairs([...settings.vars, ...settings.backendConfig], soundsSecret),
      ...secretsOfEnvironment(host.env)
    ]);
    scratch = makeScratch();
    const parts = await prepare(settings, host, recorder, scratch);
    return await perform2({ ...parts, charts: new ChartReader(parts) });
  } catch (error) {
    return closeFailed(recorder, error);
  } finally {
    host.signal.removeEventListener("abort", interruptNote);
    process.off("exit", removeScratch);
    removeScratch();
  }
}

export {
  RunRecorder,
  parseReview,
  Arguments,
  Runner,
  snapshotOf,
  Transcript,
  readOnce,
  PrivateFiles,
  readInputs,
  isFailure,
  checkPolicy,
  makeScratch,
  execute
};
